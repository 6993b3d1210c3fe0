package render

import (
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// pages gives each series a still of its own, all on the same scales.
func (f Figure) pages(p *Plan, o Options) (pages []layout.Content, err error) {
	_, panels := f.seriesPanels(p, f.Plan(p))
	for k, panel := range panels {
		alone := *p
		alone.Series = p.Series[k : k+1]
		// A figure that makes its own series names them itself.
		if name := p.NameOf(p.Series[k]); name != "" && f.Series == nil {
			panel.Headline = chart.Always(pageHeadline(p, name, panel.Headline))
		}
		page, err := f.content(&alone, o, panel.Scene, []layout.Panel{{Scene: panel.Scene}})
		if err != nil {
			return nil, err
		}
		pages = append(pages, page)
	}
	return pages, nil
}

// pageHeadline sets a series' name before its data, if there are any.
func pageHeadline(p *Plan, name string, data func(step int) Text) Text {
	switch {
	case data == nil:
		return Text{Full: name}
	case p.Times != nil:
		return Text{Full: name + " · " + data(0).Full, Brief: name + " · " + data(0).Shortest()}
	}
	return Text{Full: p.Words.Say("{0}: {1}", name, data(0).Full), Brief: p.Words.Say("{0}: {1}", name, data(0).Shortest())}
}
