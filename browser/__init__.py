"""The core in WebAssembly: Pyodide wheels, the pocket referee and the JavaScript package."""
