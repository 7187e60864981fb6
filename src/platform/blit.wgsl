// Copies rectangles of the picture to the same places in the window.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var nearest: sampler;

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) place: vec2<f32>,
}

// `edges` are left, top, right and bottom, as shares of the picture.
@vertex
fn corner(@builtin(vertex_index) index: u32, @location(0) edges: vec4<f32>) -> Corner {
    let place = select(edges.xy, edges.zw, vec2((index & 1u) != 0u, (index & 2u) != 0u));
    return Corner(vec4(place * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0), place);
}

@fragment
fn copy(corner: Corner) -> @location(0) vec4<f32> {
    return textureSample(picture, nearest, corner.place);
}
