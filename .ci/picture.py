"""Turns xwd's output into the PNG file that is named. Fails if the picture is blank."""

import struct
import sys

from PIL import Image

dump = sys.stdin.buffer.read()
if not dump:
    sys.exit(1)
header = struct.unpack_from(">25I", dump)
size, bytes_in_row = header[4:6], header[12]
picture = Image.frombytes("RGB", size, dump[-bytes_in_row * size[1] :], "raw", "BGRX", bytes_in_row)
if picture.getcolors(8):
    sys.exit(1)
picture.save(sys.argv[1])
