//! Copies the uploaded buffer to the window, skipping the empty background.
//!
//! Most of a frame of Pong is flat background, and a software adapter, as in a virtual machine, spends most of
//! its time shading that. So this pass clears to the background's colour, and reads the buffer only
//! within the bounds of the scene's shapes. Every pixel on screen still equals the buffer's.

use pixels::{Pixels, wgpu};

use crate::geometry::PixelRect;
use crate::scene::Scene;

/// Left, top, right and bottom, in the picture's pixels.
type Edges = [f32; 4];

pub struct Blit {
    pipeline: wgpu::RenderPipeline,
    picture: wgpu::BindGroup,
    buffer: wgpu::Buffer,
    rects: Vec<Edges>,
}

impl Blit {
    pub fn new(pixels: &Pixels) -> Self {
        let device = pixels.device();
        let module = &device.create_shader_module(wgpu::include_wgsl!("blit.wgsl"));
        let instances = wgpu::VertexBufferLayout {
            array_stride: size_of::<Edges>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![0 => Float32x4],
        };
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some("blit"),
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
        });
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("blit rectangles"),
            size: (Scene::USUAL_SHAPES * size_of::<Edges>()) as u64,
            usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        Self {
            picture: bind_group(pixels, &pipeline),
            pipeline,
            buffer,
            rects: Vec::with_capacity(Scene::USUAL_SHAPES),
        }
    }

    /// Follows `pixels` to the new texture that a resize gave it.
    pub fn bind(&mut self, pixels: &Pixels) {
        self.picture = bind_group(pixels, &self.pipeline);
    }

    pub fn record(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        queue: &wgpu::Queue,
        scene: &Scene,
    ) {
        let edges = |bounds: PixelRect| {
            let rect = bounds.rect();
            [rect.min.x, rect.min.y, rect.max.x, rect.max.y]
        };
        self.rects.clear();
        if scene.is_plain() && scene.shapes().len() <= Scene::USUAL_SHAPES {
            self.rects.extend(scene.shapes().iter().map(|shape| edges(shape.bounds)));
        } else {
            self.rects.push(edges(scene.size().pixels()));
        }
        queue.write_buffer(&self.buffer, 0, bytemuck::cast_slice(&self.rects));

        let [r, g, b] = scene.background().rgb.map(|level| f64::from(level) / 255.0);
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: target,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 }),
                    store: wgpu::StoreOp::Store,
                },
            })],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.picture, &[]);
        pass.set_vertex_buffer(0, self.buffer.slice(..));
        pass.draw(0..4, 0..self.rects.len() as u32);
    }
}

fn bind_group(pixels: &Pixels, pipeline: &wgpu::RenderPipeline) -> wgpu::BindGroup {
    let view = pixels.texture().create_view(&Default::default());

    pixels.device().create_bind_group(&wgpu::BindGroupDescriptor {
        label: Some("blit picture"),
        layout: &pipeline.get_bind_group_layout(0),
        entries: &[wgpu::BindGroupEntry {
            binding: 0,
            resource: wgpu::BindingResource::TextureView(&view),
        }],
    })
}
