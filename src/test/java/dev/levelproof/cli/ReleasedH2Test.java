package dev.levelproof.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

class ReleasedH2Test extends ReleasedDatabaseContract {
    @Override
    Path recorded() {
        return Path.of(RELEASE, "h2");
    }

    @Override
    Path restore() throws IOException {
        return Files.write(folder.resolve("levelproof.mv.db"), unzip("levelproof.mv.db.gz"));
    }
}
