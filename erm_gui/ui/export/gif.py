"""An animation as a GIF."""

from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

from erm_gui.errors import InputError
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import Scene
from erm_gui.topics.catalog import animation_of

MAX_FRAMES = 200
HOLD_MILLISECONDS = 2500  # on the last frame
UNCHANGED = 255  # the palette's transparent entry
Pixels = NDArray[np.uint32]


class Gif:
    """Add a picture of each of its scenes. Only the pixels that change are stored."""

    def __init__(self, scene: Scene, jobs: Jobs) -> None:
        """The scene's results must be in, since Shatter's frames depend on them."""
        animation = animation_of(scene, jobs)
        if not animation:  # at its end, Play starts over
            scene = animation.start
            animation = animation_of(scene, jobs)
        if not animation:
            raise InputError("cannot make a GIF: this scene has nothing to play")
        places = np.linspace(0, len(animation), min(len(animation) + 1, MAX_FRAMES))
        self.scenes = [scene, *(animation[round(place) - 1] for place in places[1:])]
        self._milliseconds = round(animation.milliseconds, -1)  # a GIF counts hundredths
        self._frames: list[bytes] = []  # as PNG, since they are mostly transparent
        self._previous: Pixels | None = None

    @property
    def added(self) -> int:
        return len(self._frames)

    def add(self, image: QImage) -> None:
        """May run on another thread."""
        from PIL import Image  # too slow to import at launch

        pixels = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1).copy()
        changed = pixels != (~pixels if self._previous is None else self._previous)
        indices = np.full(pixels.shape, UNCHANGED, np.uint8)
        palette, indices[changed] = _reduced(pixels[changed])
        frame = Image.fromarray(indices)
        frame.putpalette(palette)
        frame.save(file := BytesIO(), "PNG", transparency=UNCHANGED, compress_level=1)
        self._frames.append(file.getvalue())
        self._previous = pixels

    def finish(self) -> bytes:
        from PIL import Image

        frames = (Image.open(BytesIO(frame)) for frame in self._frames)
        next(frames).save(
            file := BytesIO(),
            "GIF",
            save_all=True,
            append_images=frames,
            duration=[*[self._milliseconds] * (self.added - 1), HOLD_MILLISECONDS],
            loop=0,
            transparency=UNCHANGED,
            disposal=1,  # the next frame is drawn over it
            optimize=False,
        )
        return file.getvalue()


def _reduced(pixels: Pixels) -> tuple[bytes, NDArray[np.uint8]]:
    """A palette, and each pixel's place in it. Dithering would speckle, and swell the file.

    The color that is worst served so far joins next, so paper and curves keep theirs exactly.
    Pillow's own methods either lose a small label's hue or blotch D's shading.
    """
    colors, which, counts = np.unique(pixels, return_inverse=True, return_counts=True)
    rgb = (np.stack([colors >> 16, colors >> 8, colors]) & 255).astype(np.float32)
    errors = np.full(len(colors), 3 * 256**2, np.float32)
    places, palette = np.zeros(len(colors), np.uint8), np.zeros((256, 3), np.uint8)
    for place in range(min(UNCHANGED, len(colors))):
        palette[place] = color = rgb[:, np.argmax(errors * counts)]
        distances = np.square(rgb - color[:, None]).sum(axis=0)
        places[distances < errors] = place
        errors = np.minimum(errors, distances)
    return palette.tobytes(), places[which]
