@echo off
rem Starts hiveprep from the unpacked archive.
setlocal
set "HIVEPREP_JAVA=java"
if defined JAVA_HOME set "HIVEPREP_JAVA=%JAVA_HOME%\bin\java"
"%HIVEPREP_JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData %HIVEPREP_JAVA_OPTS% -jar "%~dp0..\lib\hiveprep.jar" %*
exit /b %ERRORLEVEL%
