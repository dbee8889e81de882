@echo off
rem Sets Hocus Locus up and starts it. `play --lan` also serves the home network.
cd /d "%~dp0"
if not exist .uv\Scripts\uv.exe (
  py -3 -m venv .uv || python -m venv .uv || goto no_python
  .uv\Scripts\python -m pip install --quiet --disable-pip-version-check uv || goto failed
)
.uv\Scripts\uv run --frozen --no-dev hocus-locus %* || goto failed
exit /b 0

:no_python
echo Hocus Locus needs Python 3.11 or later, from https://www.python.org/downloads/
:failed
rem After a double-click, the window would close before the error could be read.
pause
exit /b 1
