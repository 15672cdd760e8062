"""Works out where the camera is from the pixels of a few known points, as a surveyor would."""

import numpy as np
from PIL import Image

EYE_HEIGHT = 1.6


def _pixels(camera, points, size):
    x, y, heading, pitch, focal = camera
    right = np.array([np.cos(heading), np.sin(heading), 0])
    ahead = np.array([-right[1] * np.cos(pitch), right[0] * np.cos(pitch), np.sin(pitch)])
    axes = np.array([right, np.cross(ahead, right), ahead])
    seen = (np.asarray(points) - (x, y, EYE_HEIGHT)) @ axes.T
    return np.divide(size, 2) + seen[:, :2] / seen[:, 2:] * focal * size[1]


class Viewpoint:
    def __init__(self, picture, points, pixels):
        """At least three points of a cabinet, in its own coordinates, and where they are seen."""
        self._picture = picture
        camera = np.array([np.mean(points, axis=0)[0] + 0.6, -2.1, 0.28, -0.1, 1.6])

        def errors(guess):
            return (_pixels(guess, points, picture.size) - pixels).ravel()

        for _ in range(30):
            now = errors(camera)
            slopes = np.array([(errors(camera + step) - now) / 1e-6 for step in np.eye(5) * 1e-6])
            camera -= 0.6 * np.linalg.lstsq(slopes.T, now, rcond=None)[0]
        assert np.abs(errors(camera)).max() < 2, "no camera sees the points there"
        self._camera = camera

    def pixel(self, point):
        return tuple(_pixels(self._camera, [point], self._picture.size)[0])

    def patch(self, centre, width, height, size):
        """An upright rectangle of the cabinet, as it would look from straight on."""
        corners = [(-1, 0, 1), (-1, 0, -1), (1, 0, -1), (1, 0, 1)]
        points = np.add(centre, np.multiply(corners, (width / 2, 0, height / 2)))
        quad = _pixels(self._camera, points, self._picture.size).ravel().tolist()
        fine = (size[0] * 6, size[1] * 12)
        picture = self._picture.convert("RGB")
        return picture.transform(fine, Image.QUAD, quad, Image.BILINEAR).resize(size, Image.BOX)
