package desktop

import (
	_ "embed"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"pocketarcade/internal/front/picture"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/raster"
)

// boxShader gives smooth edges in one pass. Ebitengine's vector package takes
// several, which software GL cannot afford on every frame.
//
//go:embed box.kage
var boxShader []byte

// painter draws scenes.
type painter struct {
	shader   *ebiten.Shader
	text     *textPainter
	pictures picture.Cache[*ebiten.Image]
	prepared map[picture.Spec]*image.RGBA

	viewport ui.Viewport
	target   *ebiten.Image // the screen, cut to the current clip
	// Boxes wait here to be drawn together.
	vertices []ebiten.Vertex
	indices  []uint32
}

func newPainter(redraw func()) (*painter, error) {
	shader, err := ebiten.NewShader(boxShader)
	if err != nil {
		return nil, err
	}
	text, err := newTextPainter(redraw)
	return &painter{shader: shader, text: text}, err
}

// prepare rasterises the sprites and lays out the text of some shapes, for the next frame. It makes no
// [ebiten.Image], since that would panic if the window had just failed to open.
func (p *painter) prepare(shapes []ui.Shape, scale float64) {
	p.prepared = map[picture.Spec]*image.RGBA{}
	for _, shape := range shapes {
		switch shape.Kind {
		case ui.TextShape:
			p.text.prepare(shape, scale)
		case ui.SpriteShape:
			spec, _ := picture.Of(shape, scale)
			p.prepared[spec] = p.rasterise(spec)
		case ui.BoxShape, ui.ClipShape:
			// There is nothing to get ready.
		}
	}
}

func (p *painter) paint(screen *ebiten.Image, scene *ui.Scene) {
	resized := p.viewport != scene.Viewport
	p.viewport = scene.Viewport
	stage := screen.SubImage(raster.Pixels(p.viewport.Pixels)).(*ebiten.Image)
	screen.Fill(raster.NRGBA(ui.Dark))
	p.target = stage
	for _, shape := range scene.Shapes {
		if shape.Kind != ui.BoxShape {
			p.flushBoxes()
		}
		switch shape.Kind {
		case ui.BoxShape:
			p.addBox(shape)
		case ui.TextShape:
			p.text.draw(p.target, shape, p.toScreen(shape.At), p.viewport.Scale)
		case ui.SpriteShape:
			p.drawSprite(shape)
		case ui.ClipShape:
			size := shape.Size.Times(p.viewport.Scale)
			p.target = stage.SubImage(raster.Pixels(ui.Around(p.toScreen(shape.At), size.X, size.Y))).(*ebiten.Image)
		}
	}
	p.flushBoxes()
	p.pictures.EndFrame(resized, (*ebiten.Image).Deallocate)
	p.prepared = nil
}

func (p *painter) toScreen(at ui.Point) ui.Point {
	return at.Times(p.viewport.Scale).Add(p.viewport.Pixels.At(0, 0))
}

func (p *painter) addBox(shape ui.Shape) {
	scale := p.viewport.Scale
	center := p.toScreen(shape.At)
	half := shape.Size.Times(scale / 2)
	r, g, b, a := shape.Color.Channels()
	first := uint32(len(p.vertices))
	p.indices = append(p.indices, first, first+1, first+2, first+1, first+2, first+3)
	for _, corner := range [...]ui.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		local := ui.Pt(corner.X*(half.X+1), corner.Y*(half.Y+1))
		at := center.Add(local.Rotated(shape.Angle))
		p.vertices = append(p.vertices, ebiten.Vertex{
			// box.kage reads the position within the box from Src, and the box's shape from Custom.
			DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(local.X), SrcY: float32(local.Y),
			ColorR: float32(r * a), ColorG: float32(g * a), ColorB: float32(b * a), ColorA: float32(a),
			Custom0: float32(half.X), Custom1: float32(half.Y),
			Custom2: float32(shape.Radius * scale), Custom3: float32(shape.Stroke * scale),
		})
	}
}

func (p *painter) flushBoxes() {
	if len(p.indices) > 0 {
		p.target.DrawTrianglesShader32(p.vertices, p.indices, p.shader, nil)
		p.vertices = p.vertices[:0]
		p.indices = p.indices[:0]
	}
}

func (p *painter) drawSprite(shape ui.Shape) {
	spec, at := picture.Of(shape, p.viewport.Scale)
	frame := spec.Frame()
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(frame.X, frame.Y)
	if shape.Angle != 0 || shape.Zoom != 1 {
		options.Filter = ebiten.FilterLinear
		options.GeoM.Scale(shape.Zoom, shape.Zoom)
		options.GeoM.Rotate(shape.Angle)
	}
	options.GeoM.Translate(at.X+p.viewport.Pixels.X, at.Y+p.viewport.Pixels.Y)
	options.ColorScale.ScaleWithColor(raster.NRGBA(shape.Color))
	p.target.DrawImage(p.pictures.Get(spec, p.newImage), &options)
}

func (p *painter) newImage(spec picture.Spec) *ebiten.Image {
	return ebiten.NewImageFromImage(p.rasterise(spec))
}

// rasterise uses the processor. Ebitengine's vector package would cost several shaders
// to compile before the first frame, and large buffers.
func (p *painter) rasterise(spec picture.Spec) *image.RGBA {
	pixels, isPrepared := p.prepared[spec]
	if isPrepared {
		return pixels
	}
	frame := spec.Frame()
	return raster.Layers(spec.Layers(), int(frame.W), int(frame.H))
}
