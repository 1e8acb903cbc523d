package dev.levelproof.pack.read.value;

import dev.levelproof.level.Level;
import dev.levelproof.level.Source;
import dev.levelproof.pack.locate.BoardEvidence;
import dev.levelproof.pack.locate.value.BoardSigns;
import dev.levelproof.pack.locate.value.LevelParts;
import dev.levelproof.pack.locate.value.Member;
import dev.levelproof.pack.locate.value.MemberStream;
import dev.levelproof.pack.locate.value.NamedValue;
import dev.levelproof.pack.parse.value.SourceValues;
import dev.levelproof.pack.parse.value.SyntaxException;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.parse.value.ValueStream;
import dev.levelproof.pack.read.BrokenFile;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the levels of JSON, JSON Lines, YAML and source code: one for each member of a container. */
public final class ValueReader implements LevelReader {
    /** Gives the values of a file to the members that are found in it. */
    interface Feed {
        /** Takes a little more of the file, and tells whether there was any. */
        boolean advance(MemberStream members) throws IOException;

        int line();
    }

    private final Feed feed;
    private final PackContext pack;
    private final BoardSigns signs;
    private final LevelParts parts;
    private final MemberStream members;
    private final @Nullable RealSources sources;
    private final Deque<PlacedLevel> ready = new ArrayDeque<>();
    private @Nullable IOException failure;
    private @Nullable PlacedLevel last;
    private boolean ended;
    private int count;

    private ValueReader(Feed feed, PackContext pack, boolean isCode, @Nullable RealSources sources) {
        this.feed = feed;
        this.pack = pack;
        this.signs = signsOf(pack);
        this.parts = new LevelParts(pack.settings(), signs);
        this.members = new MemberStream(pack.settings(), signs, isCode, pack);
        this.sources = sources;
    }

    /** What the locator, and whoever surveys a file, needs to know a board in this pack. */
    public static BoardSigns signsOf(PackContext pack) {
        return new BoardSigns(pack.legend(), text -> TextBoards.firstRows(text, pack));
    }

    static ValueReader of(ValueStream values, PackContext pack) {
        Feed feed = new Feed() {
            @Override
            public boolean advance(MemberStream members) throws IOException {
                return members.advance(values);
            }

            @Override
            public int line() {
                return values.line();
            }
        };
        return new ValueReader(feed, pack, values instanceof SourceValues, null);
    }

    /** For JSON Lines, whose records may say where they come from. */
    static ValueReader ofLines(Feed lines, PackContext pack) {
        return new ValueReader(lines, pack, false, new RealSources());
    }

    @Override
    public @Nullable Level next() throws IOException {
        last = nextPlaced();
        return last == null ? null : last.level();
    }

    @Override
    public Map<String, Value> otherFields() {
        return last == null ? Map.of() : last.otherFields();
    }

    /** As {@link #next}, with the values that the level was read from. */
    public @Nullable PlacedLevel nextPlaced() throws IOException {
        if (ready.isEmpty()) {
            Member member = nextMember();
            if (member != null) {
                read(member);
            }
        }
        return ready.poll();
    }

    private @Nullable Member nextMember() throws IOException {
        Member member = members.poll();
        while (member == null && !ended) {
            advance();
            member = members.poll();
        }
        if (member == null && failure != null) {
            throw failure;
        }
        return member;
    }

    private void advance() {
        try {
            ended = !feed.advance(members);
            if (ended) {
                members.end();
            }
        } catch (IOException e) {
            ended = true;
            members.abandon();
            // A broken file of settings costs no level.
            boolean harmless = e instanceof SyntaxException
                    && members.count() == 0
                    && !pack.settings().layout().expectsLevels()
                    && !BoardEvidence.mayHoldBoards(pack.head());
            failure = harmless ? null : e;
        }
    }

    private void read(Member member) throws IOException {
        if (member.value() instanceof Value.Damaged damaged) {
            Level level = BrokenFile.part(
                    pack, ++count, damaged.line(), "line " + damaged.line() + " was not read: ", damaged.cause());
            ready.add(new PlacedLevel(level, damaged, List.of(), List.of()));
            return;
        }
        List<NamedValue> fields = parts.of(member.value());
        fields.addAll(member.listed());
        Source real =
                sources == null ? null : RealSources.placeIn(member.value().get(RealSources.KEY));
        if (real != null) {
            fields.removeIf(field -> field.name().equals(RealSources.KEY));
        }
        for (PlacedLevel placed : new MemberLevels(member, fields, signs, pack).read()) {
            Source place = placed.level().source();
            Level level = placed.level().withSource(new Source(place.pack(), ++count, place.line(), place.margin()));
            ready.add(placed.with(sources == null || real == null ? level : sources.moved(level, real)));
        }
    }

    @Override
    public int line() {
        return feed.line();
    }
}
