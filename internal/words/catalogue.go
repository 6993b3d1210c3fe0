package words

import (
	"maps"
	"sync"
)

// catalogue gives each English phrase in Russian and in Traditional Chinese.
var catalogue = sync.OnceValue(func() map[string][2]string {
	all := figurePhrases()
	maps.Copy(all, tablePhrases())
	maps.Copy(all, drawPhrases())
	return all
})
