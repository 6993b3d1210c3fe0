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
		if name, data := p.NameOf(p.Series[k]), panel.Headline; name != "" && f.Series == nil {
			panel.Headline = chart.Always(Text{Full: name})
			if data != nil {
				panel.Headline = chart.Always(Text{
					Full: p.Words.Say("{0}: {1}", name, data(0).Full), Brief: p.Words.Say("{0}: {1}", name, data(0).Shortest()),
				})
			}
		}
		page, err := f.content(&alone, o, panel.Scene, []layout.Panel{{Scene: panel.Scene}})
		if err != nil {
			return nil, err
		}
		pages = append(pages, page)
	}
	return pages, nil
}
