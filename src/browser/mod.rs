//! What the workshop asks of Tefter, and the WebAssembly entry point that it asks through.
