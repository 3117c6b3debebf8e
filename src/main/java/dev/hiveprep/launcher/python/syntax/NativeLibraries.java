package dev.hiveprep.launcher.python.syntax;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Keeps tree-sitter's libraries unpacked in the user's cache, where its loader looks first. */
final class NativeLibraries {
  private static final String FOLDER_PROPERTY = "tree-sitter-lib";

  private NativeLibraries() {}

  /** Where there can be no cache, the loader makes temporary copies. */
  static void useCache() {
    // Two class loaders can't load one file, and Maven makes a loader for each use of a plugin.
    boolean alone =
        ClassLoader.getSystemClassLoader().equals(NativeLibraries.class.getClassLoader());
    if (alone && System.getProperty(FOLDER_PROPERTY) == null) {
      Path folder = unpackedIn(cacheHome());
      if (folder != null) {
        System.setProperty(FOLDER_PROPERTY, folder.toString());
      }
    }
  }

  /** The folder that holds both libraries; null if they can't be put there. */
  static @Nullable Path unpackedIn(Path cacheHome) {
    try {
      List<JarURLConnection> libraries = new ArrayList<>();
      StringBuilder version = new StringBuilder("hiveprep/tree-sitter");
      for (String name : List.of("tree-sitter", "tree-sitter-python")) {
        URL url = NativeLibraries.class.getResource("/" + resourceName(name));
        if (url == null
            || !cacheHome.isAbsolute()
            || !(url.openConnection() instanceof JarURLConnection library)) {
          return null;
        }
        version.append('-').append(Long.toHexString(library.getJarEntry().getCrc()));
        libraries.add(library);
      }
      Path folder = cacheHome.resolve(version.toString());
      for (JarURLConnection library : libraries) {
        keep(folder.resolve(library.getEntryName()), library);
      }
      return folder;
    } catch (IOException readOnly) {
      return null;
    }
  }

  /** The move lets other processes see the whole file or none. */
  private static void keep(Path file, JarURLConnection library) throws IOException {
    if (Files.isRegularFile(file) && checksum(file) == library.getJarEntry().getCrc()) {
      return;
    }
    Path draft =
        Files.createTempFile(Files.createDirectories(file.resolveSibling("")), "draft", null);
    try (InputStream in = library.getInputStream()) {
      Files.move(Files.write(draft, in.readAllBytes()), file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static long checksum(Path file) throws IOException {
    CRC32 sum = new CRC32();
    sum.update(Files.readAllBytes(file));
    return sum.getValue();
  }

  private static Path cacheHome() {
    String stated = System.getenv("XDG_CACHE_HOME");
    String home =
        Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
    return stated == null || stated.isEmpty() ? Path.of(home, ".cache") : Path.of(stated);
  }

  private static String resourceName(String library) {
    String system = System.getProperty("os.name");
    String start = "lib/" + System.getProperty("os.arch").replace("amd64", "x86_64");
    if (system.startsWith("Windows")) {
      return start + "-windows-" + library + ".dll";
    }
    return system.startsWith("Mac")
        ? start + "-macos-" + library + ".dylib"
        : start + "-linux-gnu-" + library + ".so";
  }
}
