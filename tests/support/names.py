"""Names of coins, for the tests of both languages."""

NAMES_AS_GAMES_WRITE_THEM = [
    "\U0001f3f4\u200d\u2620\ufe0f",  # a pirate flag, which is two emoji joined
    "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",  # Scotland's flag
    "\u0633\u06a9\u0647\u200c\u0647\u0627",  # "coins" in Persian
    "10\u00a0gold",
    "\u91d1\u3000\u8ca8",
    "\u2066gem\u2069 \u2067\u05d6\u05d4\u05d1\u2069 \u2068x\u2069",
]
UNSAFE_CODES = [0, 9, 10, 13, 0x7F, 0x85, 0x2028, 0x2029, *range(0x202A, 0x202F), 0xD800]
