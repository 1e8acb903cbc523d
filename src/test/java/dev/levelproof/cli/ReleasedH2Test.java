package dev.levelproof.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

class ReleasedH2Test extends ReleasedDatabaseContract {
    @Override
    String kind() {
        return "h2";
    }

    @Override
    Path restore(Release release) throws IOException {
        return Files.write(folder.resolve("levelproof.mv.db"), unzip(release, "levelproof.mv.db.gz"));
    }
}
