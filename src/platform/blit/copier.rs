//! A render pass that copies rectangles of one texture to the same places in another.

use pixels::{Pixels, wgpu};

use crate::geometry::{PixelRect, Rect, Vec2, vec2};
use crate::scene::Scene;

/// The most rectangles in one pass.
pub const MAX_RECTS: usize = Scene::USUAL_SHAPES;

/// Left, top, right and bottom, from 0 to 1 over the picture.
type Edges = [f32; 4];

/// The shaders that all copiers share, for targets in the window's format.
pub fn pipeline(pixels: &Pixels) -> wgpu::RenderPipeline {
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

/// Copies from one texture, once a frame at most.
pub struct Copier {
    pipeline: wgpu::RenderPipeline,
    queue: wgpu::Queue,
    source: wgpu::BindGroup,
    source_size: Vec2,
    buffer: wgpu::Buffer,
    edges: Vec<Edges>,
}

impl Copier {
    pub fn new(pixels: &Pixels, pipeline: &wgpu::RenderPipeline, source: &wgpu::Texture) -> Self {
        let device = pixels.device();
        let view = source.create_view(&Default::default());
        let nearest = device.create_sampler(&Default::default());
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some("copied texture"),
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[
                wgpu::BindGroupEntry {
                    binding: 0,
                    resource: wgpu::BindingResource::TextureView(&view),
                },
                wgpu::BindGroupEntry {
                    binding: 1,
                    resource: wgpu::BindingResource::Sampler(&nearest),
                },
            ],
        });
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("copied rectangles"),
            size: (MAX_RECTS * size_of::<Edges>()) as u64,
            usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        Self {
            pipeline: pipeline.clone(),
            queue: pixels.queue().clone(),
            source: bindings,
            source_size: vec2(source.width() as f32, source.height() as f32),
            buffer,
            edges: Vec::with_capacity(MAX_RECTS),
        }
    }

    /// Copies up to [`MAX_RECTS`] rectangles. `load` says what becomes of the rest of `target`.
    pub fn record(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        load: wgpu::LoadOp<wgpu::Color>,
        rects: impl IntoIterator<Item = PixelRect>,
    ) {
        let size = self.source_size;
        let edges = |pixels: PixelRect| {
            let Rect { min, max } = pixels.rect();
            [min.x / size.x, min.y / size.y, max.x / size.x, max.y / size.y]
        };
        self.edges.clear();
        self.edges.extend(rects.into_iter().map(edges));
        self.queue.write_buffer(&self.buffer, 0, bytemuck::cast_slice(&self.edges));

        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: target,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
            })],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.source, &[]);
        pass.set_vertex_buffer(0, self.buffer.slice(..));
        pass.draw(0..4, 0..self.edges.len() as u32);
    }
}
