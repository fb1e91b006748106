"""Saves the X11 window with this id as a PNG file, even one that is off the screen. Fails if it is blank."""

import ctypes
import sys

from PIL import Image

SIZE, Z_PIXMAP = (1280, 800), 2


class XImage(ctypes.Structure):
    _fields_ = (("sizes", ctypes.c_int * 4), ("data", ctypes.c_void_p))


x11 = ctypes.CDLL("libX11.so.6")
x11.XOpenDisplay.restype, x11.XGetImage.restype = ctypes.c_void_p, ctypes.POINTER(XImage)
display, window = ctypes.c_void_p(x11.XOpenDisplay(None)), ctypes.c_ulong(int(sys.argv[1], 16))
image = x11.XGetImage(display, window, 0, 0, *SIZE, ctypes.c_ulong(-1), Z_PIXMAP)
pixels = ctypes.string_at(image.contents.data, SIZE[0] * SIZE[1] * 4)
picture = Image.frombytes("RGB", SIZE, pixels, "raw", "BGRX")
if picture.crop((100, 100, 1180, 700)).getcolors(8):
    sys.exit(1)
picture.save(sys.argv[2])
