@echo off
rem Starts hiveprep from a bundle or from the unpacked archive.
setlocal
set "HIVEPREP_JAVA=java"
set "HIVEPREP_SHARING=-Xshare:auto"
if defined JAVA_HOME set "HIVEPREP_JAVA=%JAVA_HOME%\bin\java"
if exist "%~dp0..\runtime\bin\java.exe" set "HIVEPREP_JAVA=%~dp0..\runtime\bin\java"
if exist "%~dp0..\lib\hiveprep.aot" set "HIVEPREP_SHARING=-XX:AOTCache=%~dp0..\lib\hiveprep.aot"
"%HIVEPREP_JAVA%" "%HIVEPREP_SHARING%" -Xlog:disable -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmn24m -XX:MaxTenuringThreshold=0 -XX:-UsePerfData %HIVEPREP_JAVA_OPTS% --enable-native-access=ALL-UNNAMED "-Xbootclasspath/a:%~dp0..\lib\hiveprep.jar" -cp "%~dp0..\lib\hiveprep.jar" dev.hiveprep.cli.Main %*
exit /b %ERRORLEVEL%
