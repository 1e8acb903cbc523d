@echo off
rem Runs an installed Levelproof.
rem JAVA_HOME picks the JDK. JAVA_OPTS goes to the JVM, after the launcher's flags, so that it wins.
rem There are no blocks in brackets here, because a path such as "Program Files (x86)" would end them.
setlocal EnableExtensions DisableDelayedExpansion

set "LEVELPROOF_JAR=%~dp0..\lib\levelproof.jar"
if not exist "%LEVELPROOF_JAR%" goto noJar

set "LEVELPROOF_JAVA=java.exe"
if not defined JAVA_HOME goto checkJava
set "LEVELPROOF_JAVA=%JAVA_HOME:"=%\bin\java.exe"

:checkJava
rem Loads the main class without running it, which a missing or older Java cannot do.
"%LEVELPROOF_JAVA%" --dry-run -jar "%LEVELPROOF_JAR%" >nul 2>&1
if errorlevel 1 goto noJava

rem The JVM logs to standard output, which belongs to the results. lib\launcher.sh has the same flags.
set "LEVELPROOF_FLAGS=-Xlog:disable -XX:-UsePerfData -XX:MaxRAMPercentage=50"
set "LEVELPROOF_FLAGS=%LEVELPROOF_FLAGS% -XX:InlineSmallCode=1000 -XX:FreqInlineSize=100 -XX:LoopUnrollLimit=0"

rem The JVM refuses a second collector, and a file of options may hold one.
set LEVELPROOF_GIVEN=flags %JAVA_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS%
set "LEVELPROOF_GIVEN=%LEVELPROOF_GIVEN:"=%"
if not "%LEVELPROOF_GIVEN:+UseG1GC=%"=="%LEVELPROOF_GIVEN%" goto launch
if not "%LEVELPROOF_GIVEN:+UseSerialGC=%"=="%LEVELPROOF_GIVEN%" goto launch
if not "%LEVELPROOF_GIVEN:+UseShenandoahGC=%"=="%LEVELPROOF_GIVEN%" goto launch
if not "%LEVELPROOF_GIVEN:+UseZGC=%"=="%LEVELPROOF_GIVEN%" goto launch
if not "%LEVELPROOF_GIVEN:+UseEpsilonGC=%"=="%LEVELPROOF_GIVEN%" goto launch
if not "%LEVELPROOF_GIVEN:VMOptionsFile=%"=="%LEVELPROOF_GIVEN%" goto launch
if not "%LEVELPROOF_GIVEN:XX:Flags=%"=="%LEVELPROOF_GIVEN%" goto launch
if not "%LEVELPROOF_GIVEN: @=%"=="%LEVELPROOF_GIVEN%" goto launch
set "LEVELPROOF_FLAGS=%LEVELPROOF_FLAGS% -XX:+UseParallelGC"

:launch
"%LEVELPROOF_JAVA%" %LEVELPROOF_FLAGS% %JAVA_OPTS% -jar "%LEVELPROOF_JAR%" %*
exit /b %ERRORLEVEL%

:noJar
>&2 echo levelproof: "%LEVELPROOF_JAR%" is missing; unpack the whole archive again
exit /b 2

:noJava
>&2 echo levelproof: "%LEVELPROOF_JAVA%" is missing or too old; install Java 17 or later, or set JAVA_HOME
exit /b 2
