// Copies rectangles of the picture to the same positions in the window.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var nearest: sampler;

struct Corner {
    @builtin(position) position: vec4<f32>,
    // From 0 to 1 over the picture.
    @location(0) uv: vec2<f32>,
}

// `edges` are left, top, right and bottom, from 0 to 1 over the picture.
@vertex
fn corner(@builtin(vertex_index) index: u32, @location(0) edges: vec4<f32>) -> Corner {
    let is_right = (index & 1u) != 0u;
    let is_bottom = (index & 2u) != 0u;
    let uv = select(edges.xy, edges.zw, vec2(is_right, is_bottom));
    return Corner(vec4(uv * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0), uv);
}

@fragment
fn copy(@location(0) uv: vec2<f32>) -> @location(0) vec4<f32> {
    return textureSample(picture, nearest, uv);
}
