package dev.levelproof.pack.io.archive;

import dev.levelproof.pack.io.Encodings;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.jspecify.annotations.Nullable;

/** The files in a zip, by name. */
public final class ZipMembers implements Listing {
    /** The other methods need libraries that are not on board. */
    private static final Set<Integer> METHODS = Set.of(
            ZipMethod.STORED.getCode(),
            ZipMethod.UNSHRINKING.getCode(),
            ZipMethod.IMPLODING.getCode(),
            ZipMethod.DEFLATED.getCode(),
            ZipMethod.ENHANCED_DEFLATED.getCode(),
            ZipMethod.BZIP2.getCode());

    private static final char REPLACEMENT_CHARACTER = 0xFFFD;

    private static final int LONGEST_LINK = 4096;

    private record Member(String path, ZipArchiveEntry entry) {}

    private final InputEntry.Streamed archive;
    private final ZipFile zip;
    private final Iterator<Member> members;
    private final MemberNames names = new MemberNames();

    private ZipMembers(InputEntry.Streamed archive, ZipFile zip) throws IOException {
        List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
        entries.removeIf(ZipArchiveEntry::isDirectory);
        long promised = 0;
        for (ZipArchiveEntry entry : entries) {
            promised += isInflated(entry) ? 0 : entry.getSize();
            if (!archive.budget().canAfford(promised)) {
                throw UnpackBudget.refusal();
            }
        }
        this.archive = archive;
        this.zip = zip;
        List<Member> sorted = sortedByPath(entries);
        if (entries.stream().anyMatch(ZipArchiveEntry::isUnixSymlink)) {
            sorted.forEach(member -> names.add(member.path()));
        }
        this.members = sorted.iterator();
    }

    public static Listing ofFile(InputEntry.Streamed archive, Path file) throws IOException {
        archive.budget().earn(Files.size(file));
        return open(archive, Files.newByteChannel(file));
    }

    public static Listing ofStream(InputEntry.Streamed archive, InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(Limits.ZIP_IN_MEMORY + 1);
        if (bytes.length > Limits.ZIP_IN_MEMORY) {
            throw new LimitExceeded("a zip inside an archive or on standard input may have "
                    + (Limits.ZIP_IN_MEMORY >> 20) + " MiB at most; give it as a file of its own");
        }
        return open(archive, new SeekableInMemoryByteChannel(bytes));
    }

    private static Listing open(InputEntry.Streamed archive, SeekableByteChannel channel) throws IOException {
        try {
            return new ZipMembers(
                    archive, ZipFile.builder().setSeekableByteChannel(channel).get());
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e instanceof LimitExceeded limit ? limit : new IOException("the zip is damaged or cut short", e);
        }
    }

    private static boolean isInflated(ZipArchiveEntry entry) {
        return !UnpackBudget.isAllowed(entry.getCompressedSize(), entry.getSize());
    }

    /** Windows stores names in the code page of the machine, and does not say which that was. */
    private static List<Member> sortedByPath(List<ZipArchiveEntry> entries) throws IOException {
        ByteArrayOutputStream legacyNames = new ByteArrayOutputStream();
        for (ZipArchiveEntry entry : entries) {
            if (hasLegacyName(entry)) {
                legacyNames.writeBytes(entry.getRawName());
                legacyNames.write('\n');
            }
        }
        Charset codePage =
                legacyNames.size() == 0 ? StandardCharsets.UTF_8 : Encodings.detect(legacyNames.toByteArray());
        List<Member> members = new ArrayList<>();
        for (ZipArchiveEntry entry : entries) {
            members.add(new Member(
                    hasLegacyName(entry) ? new String(entry.getRawName(), codePage) : entry.getName(), entry));
        }
        members.sort(Comparator.comparing(Member::path, NaturalOrder::compare));
        return members;
    }

    private static boolean hasLegacyName(ZipArchiveEntry entry) {
        return entry.getNameSource() == ZipArchiveEntry.NameSource.NAME
                && new String(entry.getRawName(), StandardCharsets.UTF_8).indexOf(REPLACEMENT_CHARACTER) >= 0;
    }

    @Override
    public String name() {
        return archive.name();
    }

    @Override
    public @Nullable InputEntry next() throws IOException {
        if (!members.hasNext()) {
            return null;
        }
        Member member = members.next();
        if (member.entry().isUnixSymlink()) {
            try (InputStream link = unpack(member.entry())) {
                String target = new String(link.readNBytes(LONGEST_LINK), StandardCharsets.UTF_8);
                return InputEntry.link(archive, member.path(), target, names.holdTargetOf(member.path(), target));
            }
        }
        return InputEntry.member(archive, member.path(), () -> unpack(member.entry()));
    }

    private InputStream unpack(ZipArchiveEntry entry) throws IOException {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw new IOException("it needs a password; unpack it first");
        }
        if (!METHODS.contains(entry.getMethod())) {
            throw new IOException("it is packed by a method that Levelproof does not know; unpack it first");
        }
        if (isInflated(entry)) {
            throw UnpackBudget.refusal();
        }
        try {
            return archive.budget().spending(new Checked(zip.getInputStream(entry), entry));
        } catch (RuntimeException e) {
            throw WatchedStream.damaged(e);
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    /** The library checks neither the size nor the checksum that the zip gives for a member. */
    private static final class Checked extends WatchedStream {
        private final ZipArchiveEntry entry;
        private final CRC32 checksum = new CRC32();
        private long size;

        Checked(InputStream in, ZipArchiveEntry entry) {
            super(in);
            this.entry = entry;
        }

        @Override
        void saw(byte[] bytes, int offset, int length) throws IOException {
            checksum.update(bytes, offset, length);
            size += length;
            if (size > entry.getSize()) {
                throw new IOException("the packed data is damaged: it is longer than the zip says");
            }
        }

        @Override
        void ended() throws IOException {
            if (checksum.getValue() != entry.getCrc()) {
                throw new IOException("the packed data is damaged: its checksum is wrong");
            }
        }
    }
}
