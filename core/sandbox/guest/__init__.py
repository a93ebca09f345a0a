"""The code that is built into the WebAssembly interpreter."""
