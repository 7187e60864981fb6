// Copies rectangles of one texture to the same places in another.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var nearest: sampler;

struct Corner {
    @builtin(position) position: vec4<f32>,
    // From 0 to 1 over the picture, in `xy`. With a `vec2`, Mesa does not take its quick way.
    @location(0) place: vec4<f32>,
}

// `edges` are left, top, right and bottom, from 0 to 1 over the picture.
@vertex
fn corner(@builtin(vertex_index) index: u32, @location(0) edges: vec4<f32>) -> Corner {
    let place = select(edges.xy, edges.zw, vec2((index & 1u) != 0u, (index & 2u) != 0u));
    return Corner(vec4(place * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0), vec4(place, 0.0, 1.0));
}

@fragment
fn copy(@location(0) place: vec4<f32>) -> @location(0) vec4<f32> {
    return textureSample(picture, nearest, place.xy);
}
