@echo off
rem Usage: install.cmd FOLDER. PYTHON may name the interpreter.
setlocal
for /f "usebackq tokens=2" %%v in ("%~dp0TARGET") do set "version=%%v"
if defined PYTHON ("%PYTHON%" "%~dp0install.py" %*) else (py -%version% "%~dp0install.py" %*)
exit /b %errorlevel%
