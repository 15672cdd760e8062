"""The shaders for `medium` and `high`, which add simplepbr's reflections to baked light.

Each ends in the colours that are shown, so anti-aliasing blends those, and bright edges come out
clean. Its alpha is 1 less its glow.
"""

from enum import IntEnum
from functools import cache

from panda3d.core import Shader
from simplepbr.shaders import shaders as simplepbr_sources

from cloverpit.graphics.shaders import COIN_FACE, make_shader

LIGHTS = 4  # Only the first casts shadows.


class Paint(IntEnum):
    """Where a surface's own light comes from."""

    COLOURS = 0
    PICTURE = 1
    DETAILED_PICTURE = 2
    MATCAP = 3


# These turn simplepbr's fragment shader into a function, whose parameters were its varyings. Its
# own shadows are not used, as with several lights they crash Mesa's compiler.
_AS_A_FUNCTION = {
    "#version 120": "",
    "varying vec2 v_texcoord;": "const vec2 v_texcoord = vec2(0.0);",
    "varying ": "// ",
    "out vec4 o_color;": "",
    "void main()": """vec3 simplepbr(vec3 v_view_position, vec3 v_world_position, mat3 v_view_tbn,
        mat3 v_world_tbn, vec4 v_color, vec4 metal_rough, float first_light)""",
    "vec4 metal_rough = texture2D(p3d_TextureMetalRoughness, v_texcoord);": "",
    "p3d_Material.baseColor * v_color * p3d_ColorScale": "v_color",
    " * (texture2D(p3d_TextureBaseColor, v_texcoord) + p3d_TexAlphaOnly)": "",
    "float shadow_caster = 1.0;": "float shadow_caster = i == 0 ? first_light : 1.0;",
    "o_color = color;": "return color.rgb;",
    "gl_FragColor = color;": "return color.rgb;",
}

# Varyings are sampled at the centroid, since beyond a small triangle's edge they would sparkle.
_SHARED = """
#define HAS_PICTURE (PAINT == 1 || PAINT == 2)
#define CABINET_DEPTH 1.0
uniform float is_room;
// The picture's size, the depth in focus, and the blur's strength, which is -1 in the backdrop.
uniform vec4 focus;
centroid varying vec3 place;
centroid varying vec3 normal;
centroid varying vec3 tint;
#if HAS_PICTURE
centroid varying vec2 uv;
varying vec2 even_uv;
#endif
#if PAINT == 2
varying vec2 tile_uv;
#elif PAINT == 3
centroid varying vec2 on_coin;
#endif
"""

_VERTEX = """
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform mat3 p3d_NormalMatrix;
uniform float per_coin_radius;
attribute vec4 p3d_Vertex;
attribute vec4 p3d_Color;
attribute vec3 p3d_Normal;
attribute vec2 p3d_MultiTexCoord0;
attribute vec2 detail_uv;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    place = (p3d_ModelViewMatrix * p3d_Vertex).xyz;
    normal = p3d_NormalMatrix * p3d_Normal;
    normal /= max(length(normal), 1e-12);
    tint = p3d_Color.rgb;
#if HIGH
    if (focus.w < 0.0 && is_room < 0.5 && -place.z < focus.z + CABINET_DEPTH) {
        gl_Position.z = -9.0 * abs(gl_Position.w);
    }
#endif
#if HAS_PICTURE
    uv = p3d_MultiTexCoord0;
    even_uv = p3d_MultiTexCoord0;
#endif
#if PAINT == 2
    tile_uv = detail_uv;
#elif PAINT == 3
    on_coin = p3d_Vertex.xy * per_coin_radius;
#endif
}
"""

_PAINT = """
uniform sampler2D picture;
uniform sampler2D detail;
uniform sampler2D matcap;
uniform float per_coin_radius;
vec3 paint(vec3 n) {
#if PAINT == 3
    vec3 toward = normalize(-place);
    vec3 right = normalize(vec3(toward.z, 0.0, -toward.x));
    vec2 facing = vec2(dot(n, right), dot(n, cross(toward, right)));
    vec3 lit = texture2D(matcap, facing * 0.49 + 0.5).rgb;
    return per_coin_radius > 0.0 ? min(coin_face(lit, on_coin), 1.0) : lit;
#else
    vec3 shown = tint;
#if HAS_PICTURE
    // An atlas has no mipmaps, so it is sampled across the pixel, but not past an island's margin.
    vec2 across = dFdx(even_uv), up = dFdy(even_uv);
    vec2 a = clamp(0.11 * across + 0.33 * up, -0.0007, 0.0007);
    vec2 b = clamp(0.33 * across - 0.11 * up, -0.0007, 0.0007);
    shown *= 0.25 * (texture2D(picture, uv + a) + texture2D(picture, uv - a)
        + texture2D(picture, uv + b) + texture2D(picture, uv - b)).rgb;
#endif
#if PAINT == 2
    shown *= 2.0 * texture2D(detail, tile_uv).rgb;
#endif
    return shown;
#endif
}
"""

_SHADOW = """
#if HIGH
uniform sampler2DShadow shadow_map;
uniform mat4 to_shadow_map;
float unshadowed(vec3 at) {
    vec4 seen = to_shadow_map * vec4(at, 1.0);
    seen.xyz /= max(seen.w, 0.01);
    float inside = 1.0 - smoothstep(0.38, 0.5, length(seen.xy - 0.5));
    float sum = 0.0;
    for (int tap = 0; tap < 12; ++tap) {
        float turn = 2.4 * float(tap), reach = 0.0007 * sqrt(float(tap) + 0.5);
        vec3 near = seen.xyz + vec3(reach * cos(turn), reach * sin(turn), -0.0006);
#ifdef USE_330
        sum += texture(shadow_map, near);
#else
        sum += shadow2D(shadow_map, near).r;
#endif
    }
    return mix(1.0, sum / 12.0, inside);
}
#endif
"""

_FRAGMENT = """
uniform mat4 p3d_ViewMatrixInverse;
uniform mat4 p3d_ProjectionMatrix;
uniform vec2 rig;  // the brightness of what is reflected, and of the key light
uniform vec2 gloss;  // the shares of baked light and of reflections
uniform sampler2D backdrop;

float peak(vec3 colour) {
    return max(colour.r, max(colour.g, colour.b));
}

vec3 diffuse(vec3 n, float first_light) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < MAX_LIGHTS; ++i) {
        vec3 way = p3d_LightSource[i].position.xyz - place;
        float far = max(length(way), 0.001);
        float falling = dot(p3d_LightSource[i].attenuation, vec3(1.0, far, far * far));
        sum += p3d_LightSource[i].diffuse.rgb * (i == 0 ? first_light : 1.0)
            * max(dot(n, way), 0.0) / (far * falling);
    }
    return sum / PI;
}

void main() {
    vec3 n = length(normal) > 0.01 ? normalize(normal) : normalize(-place);
    vec3 in_hall = (p3d_ViewMatrixInverse * vec4(place, 1.0)).xyz;
    vec3 n_in_hall = mat3(p3d_ViewMatrixInverse) * n;
    vec3 painted = max(paint(n), 0.0);
    vec3 baked = pow(painted, vec3(2.2));
    float metallic = p3d_Material.metallic;
    float lamp = smoothstep(0.9, 1.0, peak(painted)) * (1.0 - metallic);  // it shines by itself

    float first_light = 1.0, shade = 1.0;
#if HIGH
    float facing = dot(n, normalize(p3d_LightSource[0].position.xyz - place));
    first_light = unshadowed(in_hall + 0.012 * n_in_hall);
    shade -= rig.y * mix(0.45, 0.6, is_room) * (1.0 - lamp)
        * (1.0 - first_light * smoothstep(-0.1, 0.3, facing))
        * mix(1.0, smoothstep(0.0, 0.3, facing), is_room);
#endif

    // The paint is guessed from the baked light, and what that leaves dark is taken for a crevice.
    vec3 colour = baked / pow(peak(baked) + 0.02, mix(0.25, 0.5, metallic));
    float open = smoothstep(0.02, 0.3, peak(painted));

    // Diffuse light fades on bright paint, which it would only bleach.
    vec3 live = colour * (1.0 - metallic) * (1.0 - 0.8 * peak(baked)) * diffuse(n, first_light);
#if SHINES
    // A tight curve is made rougher, or its highlight would flicker between pixels.
    float rough = p3d_Material.roughness, bend = length(fwidth(n));
    float roughening = sqrt(1.0 + min(0.35 * bend * bend, 0.1) / (rough * rough)) + 0.7 * is_room;
    vec3 unused = vec3(0.0);  // tangents, as there are no normal maps
    vec3 gleam = simplepbr(place, in_hall, mat3(unused, unused, n), mat3(unused, unused, n_in_hall),
        vec4(colour * metallic, 1.0), vec4(rig.x, roughening, 1.0, 1.0), first_light);
    // The baked light has the broad sheen already, and more would wash it out. So only the bright
    // part is added, with some of the paint's hue. The brightest burns toward white.
    gleam *= gloss.y * open * mix(colour / (peak(colour) + 0.001), vec3(1.0), 0.6);
    gleam *= smoothstep(-0.1, 0.45, dot(n, normalize(-place)));  // seen edge on, it would glitter
    gleam *= peak(gleam) / (peak(gleam) + 0.5);
    live += gleam + 0.12 * max(peak(gleam) - 1.0, 0.0);
#endif

    baked *= mix(1.0, 0.55 + 0.7 * peak(baked), metallic);  // polish deepens what is dark
    vec3 level = pow(max(p3d_ColorScale.rgb, 0.0), vec3(2.2));
    // A vignette, on the room alone, as what is being played may be near the window's edge.
    vec2 outward = (p3d_ProjectionMatrix * vec4(place, 1.0)).xy / max(-place.z, 0.01);
    level *= 1.0 - 0.6 * is_room * (1.0 - lamp) * smoothstep(0.2, 1.7, dot(outward, outward));
    vec3 under = min(baked * level * mix(gloss.x, 1.0, lamp) * shade, 1.0);
    live = max(live, 0.0) * level * (1.0 - 0.85 * lamp) * mix(shade, 1.0, 0.4);
    // It rolls off toward white, and leaves the baked light as it is where there is nothing to add.
    vec3 shown = 1.0 - (1.0 - under) * exp(-live / (1.02 - under));
    float glow = max(lamp * min(peak(level), 1.0), smoothstep(1.2, 4.0, peak(live)));
    result = vec4(pow(max(shown, 0.0), vec3(1.0 / 2.2)), 1.0 - glow);
#if HIGH
    float behind = -place.z - focus.z - CABINET_DEPTH * (1.0 - is_room);
    float blur = focus.w * smoothstep(0.1, 0.7, behind);
    if (blur > 0.0) {
        result.rgb = mix(result.rgb, texture2D(backdrop, gl_FragCoord.xy / focus.xy).rgb, blur);
    }
#endif
}
"""

_CASTER_VERTEX = """
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform float is_room;
attribute vec4 p3d_Vertex;
void main() {
    // The light may be above the ceiling, so a room casts no shadow.
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    if (is_room > 0.5) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
"""


@cache
def _simplepbr() -> str:
    source: str = simplepbr_sources["simplepbr.frag"]
    for old, new in _AS_A_FUNCTION.items():
        source = source.replace(old, new)
    core = "#if __VERSION__ > 120\n#define USE_330\n#endif\n"
    return f"{core}#define MAX_LIGHTS {LIGHTS}\n#define USE_OCCLUSION_MAP\n{source}"


@cache
def surface(paint: Paint, shines: bool, high: bool) -> Shader:
    """What does not shine needs only diffuse light, and skips simplepbr's.

    `high` adds shadows and depth of field.
    """
    options = f"#define PAINT {paint:d}\n#define SHINES {shines:d}\n#define HIGH {high:d}\n"
    fragment = _simplepbr() + _SHARED + COIN_FACE + _PAINT + _SHADOW + _FRAGMENT
    return make_shader(options + _SHARED + _VERTEX, options + fragment)


@cache
def shadow_caster() -> Shader:
    return make_shader(_CASTER_VERTEX, "void main() { result = vec4(1.0); }")
