"""What one server allows. The limits on a chat's lines and turns are in `dst_core.chat`."""

MEGABYTE = 1_000_000

MAX_UPLOAD = 5 * MEGABYTE
MAX_UNPACKED = 30 * MEGABYTE  # a gzipped upload's text
MAX_DIALOGUES = 10_000  # of one upload
MAX_LINES, MAX_JSON_LINES = 50_000, 1_000_000  # or rows; indented JSON takes a line for each value
MAX_SAVED_CHAT = MEGABYTE  # characters of the dialogue that the browser holds
MAX_SCHEMA_TEXT, MAX_SLOTS, MAX_VALUES = 200_000, 120, 3000  # of a schema that a visitor writes
MAX_REQUEST = MAX_UPLOAD * 4 // 3 + 2 * (MAX_SAVED_CHAT + MAX_SCHEMA_TEXT)  # an upload travels as base64

# The jobs that a queue holds, with the one that is running. Each family has one, and uploads have one.
WAITING, WAITING_HEAVY, WAITING_FILES = 64, 24, 2
MAX_EVENTS = 128  # being answered at once, whether or not they need a model
LOADING_SECONDS = 30  # an event waits this long for a tracker that is still loading

MAX_API_REQUEST = 2 * MEGABYTE  # a call of the `track` endpoint
MAX_API_CALLS = 16  # waiting for it
MAX_UNFETCHED = 64  # answers that their callers have not collected
MAX_ID = 200  # characters of a dialogue's id, which comes back with the answer

FREE_GUESSES, GUESS_SECONDS = 10, 2.0  # past so many wrong passwords, an address gets one try in so many seconds
LONGEST_LOGIN_WAIT = 30  # seconds; a try that would wait longer is refused

CACHE_BYTES = SCHEMA_CACHE_BYTES = 100 * MEGABYTE
IDLE_SECONDS = 30 * 60  # a trace or a visitor's schema that nobody has used for this long is dropped
