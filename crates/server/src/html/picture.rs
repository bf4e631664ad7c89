//! The layered picture and its hotspots.

use maud::{Markup, html};
use talewright_core::{Area, Panel, Role};

use super::play::Page;

impl Page<'_> {
    /// Each layer is an `<img>`, in which no script of an SVG can run.
    pub(super) fn picture(&self, panel: &Panel) -> Markup {
        if let Panel::Grid(grid) = panel {
            return self.grid(grid);
        }
        let Panel::Picture { width, height, layers, hotspots } = panel else { return Markup::default() };
        if layers.is_empty() && self.telling.pictures.is_empty() {
            return Markup::default();
        }
        let percent = |part: f64, whole: &f64| (part / whole * 1000.0).round() / 10.0;
        let placed = |area: &Area| {
            let (left, top) = (percent(area.x, width), percent(area.y, height));
            format!(
                "left:{left}%;top:{top}%;width:{}%;height:{}%",
                percent(area.width, width),
                percent(area.height, height)
            )
        };
        html! {
            // Every hotspot is also a button in the lists, which is where keyboards and screen readers find it.
            .picture aria-hidden="true" style={ "--ratio:" (width / height) } {
                @for layer in layers {
                    img.thing[layer.area.is_some()] src=(self.hosted.picture(&layer.image)) alt=""
                        style=[layer.area.as_ref().map(placed)];
                }
                @for path in &self.telling.pictures { img.moment src=(self.hosted.picture(path)) alt=""; }
                @for hotspot in hotspots {
                    @let side = match (hotspot.area.x + hotspot.area.width / 2.0) / width {
                        ..0.25 => "left",
                        0.75.. => "right",
                        _ => "middle",
                    };
                    (self.form(&hotspot.button.command, html! {
                        button.spot.(side).way[hotspot.role == Role::Exits] tabindex="-1" style=(placed(&hotspot.area)) {
                            span { (hotspot.button.label) }
                        }
                    }))
                }
            }
        }
    }
}
