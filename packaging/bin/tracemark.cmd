@echo off
rem The tracemark command of the installed app, on Windows.
"%~dp0..\..\Tracemark.exe" --log-level=3 -- %*
