"""The shaders for models whose light is baked."""

from functools import cache

from panda3d.core import Shader

from cloverpit.graphics.shaders import TINTED_VERTEX, make_shader

_VERTEX = """
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;
uniform vec3 room_light;
uniform float is_room;
attribute vec4 p3d_Vertex;
attribute vec4 p3d_Color;
varying vec3 tint;
#if LAYERS > 0
attribute vec2 p3d_MultiTexCoord0;
varying vec2 uv;
#endif
#if LAYERS > 1
attribute vec2 detail_uv;
varying vec2 tile_uv;
#endif
#if SHINES
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ViewMatrixInverse;
uniform float shine;
attribute vec3 p3d_Normal;
#endif
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    tint = p3d_Color.rgb * p3d_ColorScale.rgb * mix(vec3(1.0), room_light, is_room);
#if LAYERS > 0
    uv = p3d_MultiTexCoord0;
#endif
#if LAYERS > 1
    tile_uv = detail_uv;
    tint *= 2.0;
#endif
#if SHINES
    // The reflection is of an imagined ring of lamps, so it slides as the eye moves.
    vec3 sight = normalize((p3d_ModelViewMatrix * p3d_Vertex).xyz);
    vec3 normal = normalize(mat3(p3d_ModelViewMatrix) * p3d_Normal);
    vec3 mirrored = mat3(p3d_ViewMatrixInverse) * reflect(sight, normal);
    float ring = 1.0 - abs(2.0 * fract(1.1 * mirrored.x + 0.7 * mirrored.y + mirrored.z) - 1.0);
    tint *= 1.0 + shine * (0.5 * ring * ring - 0.12);
#endif
}
"""

_FRAGMENT = """
uniform sampler2D picture;
uniform sampler2D detail;
uniform float is_room;
varying vec3 tint;
#if LAYERS > 0
varying vec2 uv;
#endif
#if LAYERS > 1
varying vec2 tile_uv;
#endif
void main() {
    vec3 shown = tint;
#if LAYERS > 0
    shown *= texture2D(picture, uv).rgb;
#endif
#if LAYERS > 1
    shown *= texture2D(detail, tile_uv).rgb;
#endif
    result = vec4(shown, 1.0 - is_room);
}
"""

_WITH_DEPTH = """
uniform sampler2D p3d_Texture0;
uniform sampler2D depth;
varying vec2 uv;
void main() {
    result = texture2D(p3d_Texture0, uv);
    gl_FragDepth = texture2D(depth, uv).r;
}
"""

_ROOM_TINT = """
uniform sampler2D p3d_Texture0;
varying vec2 uv;
varying vec4 tint;
void main() {
    vec4 texel = texture2D(p3d_Texture0, uv);
    result = vec4(texel.rgb * mix(tint.rgb, vec3(1.0), texel.a), 1.0);
}
"""


@cache
def baked(layers: int, shines: bool) -> Shader:
    """Vertex colours, times a picture if there is 1 layer, times a detail tile if there are 2."""
    options = f"#define LAYERS {layers}\n#define SHINES {shines:d}\n"
    return make_shader(options + _VERTEX, options + _FRAGMENT)


@cache
def with_depth() -> Shader:
    """Copies a texture, and the depth in its `depth` input."""
    return make_shader(TINTED_VERTEX, _WITH_DEPTH)


@cache
def room_tint() -> Shader:
    """Tints a texture where its alpha is 0."""
    return make_shader(TINTED_VERTEX, _ROOM_TINT)
