package dev.levelproof.report.html;

import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs a class's tests on a desktop and again on a phone. */
@ParameterizedClass
@EnumSource(InChromium.Screen.class)
abstract class OnEachScreen extends InChromium {
    @Parameter
    Screen screen;

    @Override
    Screen screen() {
        return screen;
    }
}
