// Copies rectangles of the picture to the same places in the window.

@group(0) @binding(0) var picture: texture_2d<f32>;

struct Corner {
    @builtin(position) position: vec4<f32>,
    // In the picture's pixels.
    @location(0) place: vec2<f32>,
}

// `edges` are left, top, right and bottom, in the picture's pixels.
@vertex
fn corner(@builtin(vertex_index) index: u32, @location(0) edges: vec4<f32>) -> Corner {
    let place = select(edges.xy, edges.zw, vec2((index & 1u) != 0u, (index & 2u) != 0u));
    let share = place / vec2<f32>(textureDimensions(picture));
    return Corner(vec4(share * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0), place);
}

@fragment
fn copy(corner: Corner) -> @location(0) vec4<f32> {
    return textureLoad(picture, vec2<i32>(corner.place), 0);
}
