"""The shaders that blur, spread glow, and add it to the picture.

Their buffers have 8 bits, so they hold the square root of the light, which keeps a faint halo
from banding. `texel` is the step between samples, as a share of the picture.
"""

from functools import cache

from panda3d.core import Shader

from cloverpit.graphics.shaders import TINTED_VERTEX, make_shader

_COMMON = """
uniform sampler2D p3d_Texture0;
uniform vec2 texel;
varying vec2 uv;
vec3 light_at(sampler2D source, vec2 at) {
    vec3 root = texture2D(source, at).rgb;
    return root * root;
}
vec3 blurred(sampler2D source, vec2 reach) {
    vec3 sum = vec3(0.0);
    for (int x = -1; x <= 1; ++x) {
        for (int y = -1; y <= 1; ++y) {
            vec2 side = vec2(x, y);
            sum += light_at(source, uv + reach * side) * (2.0 - abs(side.x)) * (2.0 - abs(side.y));
        }
    }
    return sum / 16.0;
}
"""

_GLOWING = """
void main() {
    vec2 stride = fwidth(uv) / 3.0;
    vec3 sum = vec3(0.0);
    for (int x = 0; x < 4; ++x) {
        for (int y = 0; y < 4; ++y) {
            vec4 shown = texture2D(p3d_Texture0, uv + stride * (vec2(x, y) - 1.5));
            // A lamp's core has burnt toward white, so its halo is given a deeper colour.
            vec3 light = shown.rgb * shown.rgb;
            sum += light * light * (1.0 - shown.a);
        }
    }
    result = vec4(sqrt(sum / 16.0), 1.0);
}
"""

_BLUR = """
void main() {
    result = vec4(sqrt(blurred(p3d_Texture0, texel)), 1.0);
}
"""

_WIDEN = """
uniform sampler2D finer;
uniform float spread;
void main() {
    result = vec4(sqrt(mix(light_at(finer, uv), blurred(p3d_Texture0, texel), spread)), 1.0);
}
"""

_POINTS = """
uniform sampler2D surround;
void main() {
    vec3 light = light_at(p3d_Texture0, uv), around = light_at(surround, uv);
    float above = dot(light, vec3(1.0)) - 2.6 * dot(around, vec3(1.0));
    result = vec4(sqrt(light * smoothstep(0.2, 1.4, above)), 1.0);
}
"""

_STARS = """
uniform sampler2D halo;
uniform float glints;
void main() {
    vec3 sum = vec3(0.0);
    for (int tap = -12; tap <= 12; ++tap) {
        vec2 arm = float(tap) * vec2(1.1, 0.5);
        float fading = 1.0 - abs(float(tap)) / 13.0;
        sum += fading * fading * (light_at(p3d_Texture0, uv + arm * texel)
            + light_at(p3d_Texture0, uv + vec2(-arm.y, arm.x) * texel));
    }
    result = vec4(sqrt(light_at(halo, uv) + glints * sum / 17.0), 1.0);
}
"""

_FINISH = """
uniform sampler2D halo;
uniform float glow;
void main() {
    vec3 shown = light_at(p3d_Texture0, uv);
    // A halo falls mostly on the dark, so that what is bright keeps its colour.
    float dark = 1.0 - 0.85 * max(shown.r, max(shown.g, shown.b));
    shown = 1.0 - (1.0 - shown) * exp(-glow * dark * dark * light_at(halo, uv));
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    result = vec4(sqrt(max(shown, 0.0)) + dither / 255.0, 1.0);
}
"""


@cache
def glowing() -> Shader:
    """Keeps only what glows, which is where the alpha is under 1."""
    return make_shader(TINTED_VERTEX, _COMMON + _GLOWING)


@cache
def blur() -> Shader:
    return make_shader(TINTED_VERTEX, _COMMON + _BLUR)


@cache
def widen() -> Shader:
    """Blurs a small picture up, and mixes it with a `finer` one."""
    return make_shader(TINTED_VERTEX, _COMMON + _WIDEN)


@cache
def points() -> Shader:
    """Keeps what is far brighter than its `surround`: a bulb, but not a sign."""
    return make_shader(TINTED_VERTEX, _COMMON + _POINTS)


@cache
def stars() -> Shader:
    """Draws each point out into a cross, over a `halo`."""
    return make_shader(TINTED_VERTEX, _COMMON + _STARS)


@cache
def finish() -> Shader:
    return make_shader(TINTED_VERTEX, _COMMON + _FINISH)
