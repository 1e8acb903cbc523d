package dev.levelproof.workflow.init;

import dev.levelproof.level.Source;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Names files in the settings so that a level which is added beside them is taken in too, and no other file is. */
final class PathPatterns {
    private final Project project;
    private final Map<String, List<String>> filesByFolder;

    PathPatterns(Project project) {
        this.project = project;
        this.filesByFolder =
                project.everyFile().stream().map(project::relative).collect(Collectors.groupingBy(Source::folderOf));
    }

    /** The widest patterns that match no other file. */
    List<String> of(Collection<String> files) {
        Set<String> own = files.stream().map(project::relative).collect(Collectors.toCollection(TreeSet::new));
        Map<String, Boolean> exact = new LinkedHashMap<>();
        Set<String> patterns = new TreeSet<>();
        for (String file : own) {
            if (file.startsWith("!") || file.contains("/!")) {
                // Elsewhere the mark parts an archive from its member, and patterns take it for a slash.
                patterns.add(escaped(file));
                continue;
            }
            UnaryOperator<String> series = name -> escaped(name).replaceAll("\\d+", "[0-9]*");
            UnaryOperator<String> ending =
                    name -> name.contains(".") ? "*" + escaped(name.substring(name.lastIndexOf('.'))) : "";
            String folder = Source.folderOf(file);
            String start = folder.equals(".") ? "" : escaped(folder) + "/";
            String name = LevelSigns.fileOf(file);
            boolean wide = LevelSigns.isData(file) && !start.isEmpty();
            String pattern = escaped(name);
            for (String wider : List.of(series.apply(name), wide ? ending.apply(name) : "")) {
                if (!wider.isEmpty() && exact.computeIfAbsent(start + wider, same -> matchesOnly(wider, folder, own))) {
                    pattern = wider;
                }
            }
            patterns.add(start + pattern);
        }
        return List.copyOf(patterns);
    }

    /** As {@link #of}, but by their names alone, so that no new file is taken in. */
    List<String> exactly(Collection<String> files) {
        return files.stream().map(project::relative).map(PathPatterns::escaped).toList();
    }

    private boolean matchesOnly(String pattern, String folder, Set<String> own) {
        String ending = pattern.substring(pattern.lastIndexOf('*') + 1).replace("\\", "");
        String start = pattern.replaceFirst("(?s)(?:\\[0-9])?\\*.*", "").replace("\\", "");
        return filesByFolder.getOrDefault(folder, List.of()).stream()
                .filter(file -> LevelSigns.fileOf(file).startsWith(start) && file.endsWith(ending))
                .filter(file ->
                        !pattern.contains("[0-9]") || LevelSigns.fileOf(file).matches("(?s).*\\d.*"))
                .allMatch(own::contains);
    }

    private static String escaped(String name) {
        return name.replaceAll("[*?\\[\\]{}\\\\]", "\\\\$0");
    }

    /** What to read, so that the rest of the project is not: the folders of data files, and source files themselves. */
    List<String> roots(Collection<String> files) {
        Set<String> folders = new TreeSet<>();
        Set<String> roots = new TreeSet<>();
        for (String file : files) {
            String name = project.relative(Scan.onDisk(file));
            String folder = name.contains("/") ? name.substring(0, name.lastIndexOf('/')) : ".";
            boolean series = LevelSigns.fileOf(name).matches("(?s).*\\d.*") && file.equals(Scan.onDisk(file));
            if (series || (LevelSigns.isData(name) && !folder.equals("."))) {
                folders.add(folder);
            } else {
                roots.add(name);
            }
        }
        for (String folder : folders) {
            String parent = Source.folderOf(folder);
            boolean worlds = !parent.equals(".")
                    && folders.stream()
                            .anyMatch(other -> !other.equals(folder)
                                    && Source.folderOf(other).equals(parent));
            roots.add(worlds ? parent : folder);
        }
        Set<String> all = new HashSet<>(roots);
        roots.removeIf(root -> all.stream()
                .anyMatch(other -> !other.equals(root) && (other.equals(".") || root.startsWith(other + "/"))));
        return List.copyOf(roots);
    }
}
