@echo off
rem Sets Hocus Locus up and starts it. `play --lan` also serves the home network.
cd /d "%~dp0"
if not exist .uv\Scripts\uv.exe (
  py -3 -m venv .uv || python -m venv .uv || exit /b 1
  .uv\Scripts\python -m pip install --quiet --disable-pip-version-check uv || exit /b 1
)
.uv\Scripts\uv run --frozen --no-dev hocus-locus %*
