//! The render pass that copies the uploaded buffer to the window, pixel for pixel.
//!
//! A software adapter, as in a virtual machine, pays for each pixel that it shades. So over a plain
//! background, as in Pong, the window is cleared to that colour and only the bounds of the shapes
//! are copied. Over a backdrop, the whole buffer is.

use pixels::{Pixels, wgpu};

use crate::geometry::{PixelRect, Rect};
use crate::scene::Scene;

/// The most rectangles in one pass.
const MAX_RECTS: usize = Scene::USUAL_SHAPES;

/// Left, top, right and bottom, from 0 to 1 over the picture.
type Edges = [f32; 4];

pub struct Blit {
    pipeline: wgpu::RenderPipeline,
    queue: wgpu::Queue,
    picture: wgpu::BindGroup,
    /// The rectangles of the current frame, and their copy on the device.
    edges: Vec<Edges>,
    edge_buffer: wgpu::Buffer,
}

impl Blit {
    pub fn new(pixels: &Pixels) -> Self {
        let pipeline = create_pipeline(pixels);
        let edge_buffer = pixels.device().create_buffer(&wgpu::BufferDescriptor {
            label: Some("copied rectangles"),
            size: (MAX_RECTS * size_of::<Edges>()) as u64,
            usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        Self {
            picture: bind_picture(pixels, &pipeline),
            pipeline,
            queue: pixels.queue().clone(),
            edges: Vec::with_capacity(MAX_RECTS),
            edge_buffer,
        }
    }

    /// Switches to the new texture that a resize gave `pixels`.
    pub fn rebind(&mut self, pixels: &Pixels) {
        self.picture = bind_picture(pixels, &self.pipeline);
    }

    /// Records the pass for a buffer in which `scene` is painted.
    pub fn record(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        window: &wgpu::TextureView,
        scene: &Scene,
    ) {
        self.choose_rects(scene);
        self.queue.write_buffer(&self.edge_buffer, 0, bytemuck::cast_slice(&self.edges));

        let [r, g, b] = scene.background().rgb.map(|level| f64::from(level) / 255.0);
        let clear = wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 });
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: window,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load: clear, store: wgpu::StoreOp::Store },
            })],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.picture, &[]);
        pass.set_vertex_buffer(0, self.edge_buffer.slice(..));
        pass.draw(0..4, 0..self.edges.len() as u32);
    }

    fn choose_rects(&mut self, scene: &Scene) {
        let size = scene.size().rect().max;
        let edges_of = |pixels: PixelRect| {
            let Rect { min, max } = pixels.rect();
            [min.x / size.x, min.y / size.y, max.x / size.x, max.y / size.y]
        };
        self.edges.clear();
        if scene.is_plain() && scene.shapes().len() <= MAX_RECTS {
            self.edges.extend(scene.shapes().iter().map(|shape| edges_of(shape.bounds)));
        } else {
            self.edges.push(edges_of(scene.size().pixels()));
        }
    }
}

fn create_pipeline(pixels: &Pixels) -> wgpu::RenderPipeline {
    let device = pixels.device();
    let module = &device.create_shader_module(wgpu::include_wgsl!("copy.wgsl"));
    let instances = wgpu::VertexBufferLayout {
        array_stride: size_of::<Edges>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x4],
    };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("copy"),
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[instances],
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(pixels.render_texture_format().into())],
        }),
        primitive: wgpu::PrimitiveState {
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            ..Default::default()
        },
        depth_stencil: None,
        multisample: Default::default(),
        multiview: None,
        cache: None,
    })
}

fn bind_picture(pixels: &Pixels, pipeline: &wgpu::RenderPipeline) -> wgpu::BindGroup {
    let view = pixels.texture().create_view(&Default::default());
    let nearest = pixels.device().create_sampler(&Default::default());
    pixels.device().create_bind_group(&wgpu::BindGroupDescriptor {
        label: Some("picture"),
        layout: &pipeline.get_bind_group_layout(0),
        entries: &[
            wgpu::BindGroupEntry {
                binding: 0,
                resource: wgpu::BindingResource::TextureView(&view),
            },
            wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::Sampler(&nearest) },
        ],
    })
}
