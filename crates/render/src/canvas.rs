//! The canvas painter.

use crate::shape::{Align, BASELINE, Colour, Drawing, FONT, Point, Shape};
use wasm_bindgen::{Clamped, JsValue};
use web_sys::js_sys::Array;
use web_sys::{CanvasRenderingContext2d as Context, ImageData};

/// Sizes the context's canvas to the drawing and paints it. Rasters pass through `scratch` to be scaled.
pub fn paint(drawing: &Drawing, context: &Context, scratch: &Context) -> Result<(), JsValue> {
    resize(context, drawing.width as u32, drawing.height as u32);
    context.set_fill_style_str(&css(drawing.background));
    context.fill_rect(0.0, 0.0, drawing.width.into(), drawing.height.into());
    context.set_line_cap("round");
    context.set_line_join("round");
    drawing.layers.iter().flatten().try_for_each(|shape| paint_shape(shape, context, scratch))
}

fn resize(context: &Context, width: u32, height: u32) {
    if let Some(canvas) = context.canvas().filter(|canvas| (canvas.width(), canvas.height()) != (width, height)) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}

fn css(colour: Colour) -> String {
    format!("#{colour:06x}")
}

fn add_path(context: &Context, points: &[Point]) {
    for (index, &[x, y]) in points.iter().enumerate() {
        if index == 0 { context.move_to(x.into(), y.into()) } else { context.line_to(x.into(), y.into()) }
    }
}

fn paint_shape(shape: &Shape, context: &Context, scratch: &Context) -> Result<(), JsValue> {
    context.begin_path();
    match shape {
        Shape::Raster { origin: [x, y], scale, cols, pixels } => {
            let rows = (pixels.len() / cols) as u32;
            let cols = *cols as u32;
            let mut bytes = vec![[0; 4]; pixels.len()];
            for (index, pixel) in pixels.iter().enumerate() {
                bytes[index] = (pixel << 8 | 0xFF).to_be_bytes();
            }
            resize(scratch, cols, rows);
            scratch.put_image_data(
                &ImageData::new_with_u8_clamped_array(Clamped(bytes.as_flattened()), cols)?,
                0.0,
                0.0,
            )?;
            // Nearest-neighbour scaling by a small non-integer factor would cause moiré on the walls.
            context.set_image_smoothing_enabled(*scale < 3.0 && scale.fract() != 0.0);
            if let Some(source) = scratch.canvas() {
                let [width, height] = [cols, rows].map(|count| f64::from(count as f32 * scale));
                context.draw_image_with_html_canvas_element_and_dw_and_dh(
                    &source,
                    (*x).into(),
                    (*y).into(),
                    width,
                    height,
                )?;
            }
        }
        Shape::Lines { style, paths } => {
            paths.iter().for_each(|points| add_path(context, points));
            let dash = if style.dash[1] > 0.0 {
                Array::of2(&style.dash[0].into(), &style.dash[1].into())
            } else {
                Array::new()
            };
            context.set_line_dash(&dash)?;
            context.set_line_width(style.width.into());
            context.set_stroke_style_str(&css(style.colour));
            context.set_global_alpha(style.opacity.into());
            context.stroke();
            context.set_global_alpha(1.0);
        }
        Shape::Polygon { fill, points } => {
            add_path(context, points);
            context.set_fill_style_str(&css(*fill));
            context.fill();
        }
        Shape::Disc { fill, centre: [x, y], radius } => {
            context.arc((*x).into(), (*y).into(), (*radius).into(), 0.0, std::f64::consts::TAU)?;
            context.set_fill_style_str(&css(*fill));
            context.fill();
        }
        Shape::Texts { lettering, texts } => {
            let size = lettering.size.round();
            context.set_font(&format!("{} {}px {FONT}", if lettering.bold { 700_u32 } else { 400 }, size as u32));
            context.set_fill_style_str(&css(lettering.colour));
            context.set_text_align(match lettering.align {
                Align::Left => "left",
                Align::Centre => "center",
                Align::Right => "right",
            });
            for ([x, y], text) in texts {
                context.fill_text(text, (*x).into(), (y + size * BASELINE).into())?;
            }
        }
    }
    Ok(())
}
