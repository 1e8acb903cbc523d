package dev.levelproof.cli.options;

import dev.levelproof.config.Values;
import dev.levelproof.judge.Shard;
import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Note;
import dev.levelproof.pack.ReadOptions;
import dev.levelproof.pack.mechanics.MechanicsFile;
import dev.levelproof.store.RunName;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.TypeConversionException;

/** Hands picocli the readers of {@link Values}. */
public final class Converters {
    private Converters() {}

    /** Teaches a command and its subcommands the types below, and every enum that their options use. */
    public static void register(CommandLine commandLine) {
        register(commandLine, Duration.class, Values::duration);
        register(commandLine, Charset.class, Values::charset);
        register(commandLine, Shard.class, Values::shard);
        register(commandLine, MechanicsFile.class, name -> MechanicsFile.named(name, Path.of(""), Engines.notations()));
        register(commandLine, Note.class, ReadOptions::parseNote);
        register(commandLine, OutputFile.class, OutputFile::parse);
        register(commandLine, RunName.class, RunName::parse);
        registerChoices(commandLine);
    }

    private static void registerChoices(CommandLine commandLine) {
        for (OptionSpec option : commandLine.getCommandSpec().options()) {
            for (Class<?> type : option.auxiliaryTypes()) {
                if (type.isEnum()) {
                    registerChoice(commandLine, type);
                }
            }
        }
        commandLine.getSubcommands().values().forEach(Converters::registerChoices);
    }

    private static <E> void registerChoice(CommandLine commandLine, Class<E> type) {
        register(commandLine, type, word -> Values.choice(type, word));
    }

    private static <T> void register(CommandLine commandLine, Class<T> type, ITypeConverter<T> reader) {
        commandLine.registerConverter(type, text -> {
            try {
                return reader.convert(text);
            } catch (IllegalArgumentException e) {
                // Picocli prints this kind's message as it is, and wraps any other in Java's words.
                throw new TypeConversionException(e.getMessage());
            }
        });
    }
}
