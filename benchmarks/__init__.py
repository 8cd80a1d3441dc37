"""Speed, strength and fault drills. They share the tests' oracle and process helpers."""
