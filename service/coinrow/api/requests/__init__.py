"""From the bytes of a request to its model, or to a message that says what to change."""
