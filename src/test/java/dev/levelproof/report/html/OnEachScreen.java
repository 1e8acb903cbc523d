package dev.levelproof.report.html;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.RepeatedTest;

/** A test of {@link InChromium} that runs on each screen, because the layout matters to it. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@RepeatedTest(value = 2, name = "screen {currentRepetition}")
@interface OnEachScreen {}
