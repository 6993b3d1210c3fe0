package render

import "github.com/betaplot/betaplot/render/layout"

// Types from the packages below, so that a caller imports only this one.
type (
	// Size is a sheet's extent; see [layout.Size].
	Size = layout.Size
	// OptionError is a request that cannot be drawn; see [layout.OptionError].
	OptionError = layout.OptionError
)
