@echo off
rem Double-click this file to play.
setlocal
title Voicegame
if not exist "%~dp0run.py" goto packed

rem A new Windows has a "python" that only opens the Store, so each one is tried out.
set PYTHON=py -3
%PYTHON% -c pass >nul 2>&1
if "%errorlevel%"=="0" goto play
set PYTHON=python
%PYTHON% -c pass >nul 2>&1
if "%errorlevel%"=="0" goto play
set PYTHON="%LOCALAPPDATA%\Programs\Python\Python312\python.exe"
if exist %PYTHON% goto play

echo The game needs Python, which is free. This computer doesn't have it yet.
where winget >nul 2>&1
if not "%errorlevel%"=="0" goto no_python
choice /m "Install it now"
if not "%errorlevel%"=="1" goto no_python
winget install --exact --id Python.Python.3.12 --architecture x64 --scope user --source winget --accept-source-agreements
if not exist %PYTHON% goto no_python

:play
%PYTHON% "%~dp0run.py" %*
if "%errorlevel%"=="0" exit /b 0
goto failed

:no_python
echo Install Python 3.12 from https://www.python.org/downloads/release/python-31210/
echo Choose "Windows installer (64-bit)" at the foot of that page. Then double-click this file again.
goto failed

:packed
echo Unpack the download first: right-click it and choose "Extract All". Then double-click this file in the new folder.

:failed
pause
exit /b 1
