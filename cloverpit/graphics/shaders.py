"""The game's shaders. Each pairing of shader and blend costs a software renderer one compile."""

from functools import cache

from panda3d.core import ConfigVariableInt, Shader

_LEGACY = "#version 120\n"
_CORE = "#version 150\n#define texture2D texture\n"
_HEADERS = {
    False: (_LEGACY, _LEGACY + "#define result gl_FragColor\n"),
    True: (
        _CORE + "#define attribute in\n#define varying out\n",
        _CORE + "#define varying in\nout vec4 result;\n",
    ),
}

TINTED_VERTEX = """
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;
attribute vec4 p3d_Vertex;
attribute vec4 p3d_Color;
attribute vec2 p3d_MultiTexCoord0;
varying vec2 uv;
varying vec4 tint;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    uv = p3d_MultiTexCoord0;
    tint = p3d_Color * p3d_ColorScale;
}
"""

_FLAT_FRAGMENT = """
uniform sampler2D p3d_Texture0;
uniform vec4 p3d_TexAlphaOnly;
varying vec2 uv;
varying vec4 tint;
void main() {
    vec4 texel = texture2D(p3d_Texture0, uv);
    result = %s;
}
"""

_MATCAP_VERTEX = """
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform mat3 p3d_NormalMatrix;
attribute vec4 p3d_Vertex;
uniform float per_coin_radius;
attribute vec3 p3d_Normal;
varying vec3 normal;
varying vec2 on_coin;
void main() {
    on_coin = p3d_Vertex.xy * per_coin_radius;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    // Measured against the ray to the eye, as a part near the window's edge is seen aslant.
    vec3 toward = normalize(-(p3d_ModelViewMatrix * p3d_Vertex).xyz);
    vec3 right = normalize(cross(vec3(0.0, 1.0, 0.0), toward));
    normal = normalize(p3d_NormalMatrix * p3d_Normal) * mat3(right, cross(toward, right), toward);
}
"""

# A flat face has one normal, so its shine, its ring and its dark edge are painted on.
COIN_FACE = """
vec3 coin_face(vec3 lit, vec2 at) {
    float outward = length(at);
    float ring = 1.0 - 0.3 * (1.0 - smoothstep(0.0, 0.2, abs(outward - 0.6)));
    vec3 face = mix(lit, vec3(1.0, 0.76, 0.16), 0.6) * ring * (1.05 + 0.25 * at.x);
    return mix(face, lit * vec3(0.5, 0.33, 0.1), smoothstep(0.76, 0.98, outward));
}
"""

_MATCAP_FRAGMENT = """
uniform sampler2D matcap;
uniform vec4 p3d_ColorScale;
uniform float per_coin_radius;
varying vec3 normal;
varying vec2 on_coin;
void main() {
    vec2 facing = normalize(normal).xy;
    // Fading the last pixel of a round part's outline stands in for anti-aliasing.
    float rim = length(facing);
    float cover = clamp((1.0 - rim) / max(fwidth(rim), 0.0001), 0.0, 1.0);
    // A rod that points at the eye is all rim, and must not fade away.
    cover = mix(1.0, cover, smoothstep(0.02, 0.05, fwidth(rim)));
    vec3 lit = texture2D(matcap, facing * 0.49 + 0.5).rgb;
    if (per_coin_radius > 0.0) {
        lit = coin_face(lit, on_coin);
        cover = 1.0;
    }
    result = vec4(lit, cover) * p3d_ColorScale;
}
"""

_REEL_VERTEX = """
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform vec4 p3d_ColorScale;
uniform float smeared;
attribute vec4 p3d_Vertex;
attribute vec4 p3d_Color;
attribute vec2 p3d_MultiTexCoord0;
varying vec2 uv;
varying vec3 tint;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    // The strip's upper half holds each symbol smeared.
    uv = p3d_MultiTexCoord0 + vec2(0.0, 0.5 * smeared);
    float height = normalize(mat3(p3d_ModelMatrix) * vec3(0.0, p3d_Vertex.yz)).z;
    float away = height * height;
    vec3 lamp = mix(vec3(1.0), vec3(0.36, 0.25, 0.13), min(1.0, away * (0.35 + 3.3 * away)));
    tint = lamp * p3d_Color.rgb * p3d_ColorScale.rgb;
}
"""

_REEL_FRAGMENT = """
uniform sampler2D p3d_Texture0;
varying vec2 uv;
varying vec3 tint;
void main() {
    result = vec4(texture2D(p3d_Texture0, uv).rgb * tint, 1.0);
}
"""

_PANE_VERTEX = """
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelViewMatrixInverse;
attribute vec4 p3d_Vertex;
attribute vec2 p3d_MultiTexCoord0;
varying vec3 sight;
varying vec2 uv;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    sight = p3d_Vertex.xyz - p3d_ModelViewMatrixInverse[3].xyz;
    uv = p3d_MultiTexCoord0;
}
"""

_PANE_FRAGMENT = """
uniform vec4 p3d_ColorScale;
varying vec3 sight;
varying vec2 uv;
float band(float at, float middle, float width) {
    return 1.0 - smoothstep(0.7 * width, width, abs(at - middle));
}
void main() {
    // A row of slanting tubes, which slides over the glass as the eye moves.
    vec3 way = normalize(sight);
    float slant = fract(3.4 * (way.x - 0.5 * way.z) + 0.35);
    float sheen = band(slant, 0.3, 0.1) + 0.9 * band(slant, 0.47, 0.022);
    sheen = sheen * (0.08 + 0.17 * uv.y) + 0.3 * pow(1.0 - min(abs(way.y), 1.0), 3.0);
    // The glass is faintly smoked, or the sheen would not show on ivory.
    float cover = sheen + 0.06;
    result = vec4(vec3(0.94, 0.98, 1.0) * sheen / cover, cover) * p3d_ColorScale;
}
"""


def make_shader(vertex: str, fragment: str) -> Shader:
    version = ConfigVariableInt("gl-version")
    vertex_header, fragment_header = _HEADERS[version.get_num_words() > 0 and version[0] >= 3]
    return Shader.make(Shader.SL_GLSL, vertex_header + vertex, fragment_header + fragment)


@cache
def flat() -> Shader:
    """A texture times a colour.

    The sum whitens a font's texture. It also keeps this shader off Mesa's fast path, which in
    22.3 drops quads that have vertex colours.
    """
    return make_shader(TINTED_VERTEX, _FLAT_FRAGMENT % "(texel + p3d_TexAlphaOnly) * tint")


@cache
def untinted() -> Shader:
    """Short enough for Mesa's fast path."""
    return make_shader(TINTED_VERTEX, _FLAT_FRAGMENT % "texel")


@cache
def matcap() -> Shader:
    """Shades a solid from the picture of a lit sphere in its `matcap` input."""
    return make_shader(_MATCAP_VERTEX, COIN_FACE + _MATCAP_FRAGMENT)


@cache
def reel() -> Shader:
    return make_shader(_REEL_VERTEX, _REEL_FRAGMENT)


@cache
def pane() -> Shader:
    """The reflection in a sheet of glass that faces -Y."""
    return make_shader(_PANE_VERTEX, _PANE_FRAGMENT)
