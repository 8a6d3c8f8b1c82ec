"""What one server allows. The limits on a chat's lines and turns are in `dst_core.chat`."""

MEGABYTE = 1_000_000

MAX_UPLOAD = 5 * MEGABYTE
MAX_UNPACKED = 30 * MEGABYTE  # a gzipped upload's text
MAX_DIALOGUES = 1000  # of one upload, the first that can be stepped through
MAX_SAVED_CHAT = MEGABYTE  # characters of the dialogue that the browser holds
MAX_REQUEST = MAX_UPLOAD * 4 // 3 + 2 * MAX_SAVED_CHAT  # an upload travels as base64

# The jobs that a queue holds, with the one that is running. Each family has one, and uploads have one.
WAITING, WAITING_HEAVY, WAITING_FILES = 48, 24, 2
MAX_EVENTS = 96  # being answered at once, whether or not they need a model
MAX_API_CALLS = 16  # waiting for the `track` endpoint
LOADING_SECONDS = 30  # an event waits this long for a tracker that is still loading

CACHE_BYTES = 100 * MEGABYTE
IDLE_SECONDS = 30 * 60  # a trace that nobody has looked at for this long is dropped
