# What the checkout's launcher and the installed one share. Before they call the functions below, they set:
#   root     the folder that holds input-levels
#   jar      the runnable jar
#   archive  where the class-data archive for this jar and this JDK belongs, or nothing if there is no such place
# shellcheck shell=sh disable=SC2086,SC2154 # Flags are split into words on purpose, with globbing off.

if ! java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") || [ ! -x "$java" ]; then
    if [ -n "${JAVA_HOME-}" ]; then
        printf '%s\n' "levelproof: JAVA_HOME is $JAVA_HOME, which has no bin/java; point it at Java 17 or later" >&2
    else
        echo "levelproof: no Java found; install Java 17 or later, or set JAVA_HOME" >&2
    fi
    exit 2
fi

# The JVM takes the encoding of file names from the locale alone. In the C locale, which it also falls back to if any
# locale that is named is not installed, it cannot open a path that is not ASCII.
case $(locale charmap 2>&1) in
    ANSI_X3.4-1968 | *ASCII | *locale*) export LC_ALL=C.UTF-8 ;;
esac

# The JVM logs to standard output, which belongs to the results. levelproof.cmd has the same flags.
flags="-Xlog:disable -XX:-UsePerfData -XX:MaxRAMPercentage=50"
# With less inlining and unrolling the compiled code is as fast, and compiling it takes far less of a core.
flags="$flags -XX:InlineSmallCode=1000 -XX:FreqInlineSize=100 -XX:LoopUnrollLimit=0"
given="${JAVA_OPTS-} ${JAVA_TOOL_OPTIONS-} ${JDK_JAVA_OPTIONS-} ${_JAVA_OPTIONS-}"
# The JVM refuses a second collector, and a file of options may hold one.
case " $given" in
    *+UseG1GC* | *+UseSerialGC* | *+UseShenandoahGC* | *+UseZGC* | *+UseEpsilonGC*) ;;
    *-XX:VMOptionsFile* | *-XX:Flags* | *[[:space:]\"\']@*) ;;
    *) flags="$flags -XX:+UseParallelGC" ;;
esac
# Huge pages speed up the searches' large tables. Only Linux has the flag, and it may give them only to those who ask.
if { read -r pages </sys/kernel/mm/transparent_hugepage/enabled; } 2>/dev/null; then
    case $pages in *'[madvise]'*) flags=$flags' -XX:+UseTransparentHugePages' ;; esac
fi

# Costs a start of the JVM, so the launchers skip it once this JDK has an archive.
require_java_17() {
    if ! said=$("$java" -version 2>&1 </dev/null); then
        printf '%s\n' "levelproof: $java does not start:" "$said" >&2
        exit 2
    fi
    version=$(printf '%s\n' "$said" | sed -n 's/^[a-z]* version "\([0-9][^"]*\)".*/\1/p')
    if [ -n "$version" ] && [ "${version%%[!0-9]*}" -lt 17 ]; then
        printf '%s\n' "levelproof: $java is Java $version; install Java 17 or later, or set JAVA_HOME" >&2
        exit 2
    fi
}

# A word that changes when one of the files is moved or replaced.
identify() {
    # shellcheck disable=SC2012 # POSIX has no stat.
    LC_ALL=C TZ=UTC0 ls -nLi "$@" | cksum | tr ' ' -
}

# The JVM crashes on an archive that was cut short, as by a power cut, so its size is kept beside it.
is_archive_whole() {
    [ -f "$archive" ] && read -r size <"$archive.size" && [ "$(wc -c <"$archive")" -eq "$size" ]
} 2>/dev/null

needs_archive() {
    case $given in *-Xshare:*) return 1 ;; esac
    [ -n "$archive" ] && ! is_archive_whole
}

# Archives the classes that the samples load, using the scratch folder $1 beside the archive. The archive appears in
# one step, so no run sees half of it. If the JVM cannot make one, an empty file says not to try again.
build_archive() {
    rm -rf "${1:?}/reports" || true
    mkdir -p "$1" || return 0
    "$java" $flags -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList="$1/classes.txt" -jar "$jar" \
        validate "$root/input-levels" --no-config --time-limit 1s --out "$1/reports" || true
    "$java" $flags -Xshare:dump -XX:SharedClassListFile="$1/classes.txt" -XX:SharedArchiveFile="$1/classes.jsa" \
        -cp "$jar" || { rm -f "$1/classes.jsa" && touch "$1/classes.jsa"; } || true
    { wc -c <"$1/classes.jsa" >"$archive.size" && mv -f "$1/classes.jsa" "$archive"; } || true
    rm -rf "$1" || true
} </dev/null >/dev/null 2>&1

launch() {
    set -- -jar "$jar" "$@"
    # Java 17 crashes when Flight Recorder meets an archive that was made without it.
    case $given in *FlightRecord*) archive= ;; esac
    if [ -s "$archive" ] && is_archive_whole; then
        exec "$java" $flags -XX:SharedArchiveFile="$archive" ${JAVA_OPTS-} "$@"
    fi
    exec "$java" $flags ${JAVA_OPTS-} "$@"
}
