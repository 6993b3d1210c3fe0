# make figures          the gallery in out/
# make test             needs only Go
# make test-consumers   also needs the programs that .ci/run installs
# make bench            see docs/performance.md
# make dist             release archives in dist/

VERSION ?= 0.2.0
PLATFORMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
BUILD = CGO_ENABLED=0 go build -trimpath
SOURCES := go.mod go.sum $(filter-out %_test.go,$(shell find cmd frames internal posterior render -name '*.go' -o -path '*/player/*'))

# The gallery: figure.NAME holds the command that draws out/NAME.
figure.posterior.gif = posterior
figure.binomial.gif = binomial --mu 1/3 --steps 1:30
figure.likelihood.png = likelihood --counts 12/20 --symbol θ
figure.map.png = update --prior 5,5 --counts 12/20 --symbol θ
figure.reveal.gif = update --prior 5,5 --counts 12/20 --reveal
figure.mathematics.png = update --prior 5,5 --counts 12/20 --likelihood binomial --symbol '\(\theta\)' --title '\(p(\theta \mid D) \propto p(D \mid \theta) p(\theta)\)'
figure.chain.gif = update --prior 2,2 --counts 3/5 --counts 1/5 --counts 2/10 --counts 7/20 --chain --fps 0.5
figure.predict.png = predict --counts 3/3
figure.convergence.gif = estimates --prior 5,5
figure.evidence.png = evidence --mu 0.6 --flips 500
figure.draws.gif = draws --counts 6/9 --draws 150
figure.rejection.png = draws --counts 6/9 --method rejection --draws 2000
figure.runs.png = intervals --runs 20 --flips 50 --seed 2
figure.overlay.png = posterior --layout overlay --steps 0,5,20,100,300 --theme dark
figure.ridges.png = posterior --layout ridges --theme print
figure.bishop-2-1.png = binomial --mu 0.25 --flips 10
figure.bishop-2-2.png = posterior --flips 0 --prior 0.1,0.1 --prior 1,1 --prior 2,3 --prior 8,4 --layout grid --ylim 0,3 --hide interval
figure.bishop-2-3.png = update --prior 2,2 --counts 1/1 --layout grid
figure.hackers.png = posterior --mu 0.5 --steps 0,1,2,3,4,5,8,15,50,500 --columns 2 --size 800x800
figure.globe.png = posterior --sequence WLWWWLWLW --success W --outcomes water,land --steps 1:9 --show previous --hide prior,mean,mle,interval
figure.sivia.png = posterior --mu 0.25 --prior Uniform:1,1 --prior Fair:50,50 --prior Biased:0.1,0.1 --steps 0,1,4,16,64,256,1024,4096 --hide prior,interval,mean,mle
figure.points.png = update --prior '0.1*point(0.2) + 0.25*point(0.5) + 0.65*point(0.8)' --counts 1/6
figure.grid.png = posterior --prior 'grid(20)' --counts 6/9
figure.shapes.png = update --prior Flat:1,1 --prior 'Step:uniform(0.5,1)' --prior 'Peaked:density(exp(-5*abs(x-0.5)))' --counts 6/9 --layout grid --columns 3
figure.euro.png = posterior --prior 1,1 --prior 'triangle(0.5)' --counts 140/250 --null 0.5
figure.mixture.gif = posterior --prior 'beta(6,14) + beta(14,6)' --mu 0.7 --flips 60
figure.spike.gif = posterior --prior 'point(0.5) + beta(10,10)' --mu 0.3 --flips 80
figure.three-or-more.png = predict --counts 4/15 --next 5 --mark 3:
figure.product.png = update --prior 5,5 --counts 12/20 --show product
figure.levels.png = posterior --counts 3/12 --level 0.5,0.89,0.99
figure.arms.gif = posterior --data docs/data/arms.csv --column sales --trials visits --by arm --time date --outcomes sales,,visits --percent
figure.arms-difference.gif = difference --data docs/data/arms.csv --column sales --trials visits --by arm --time date --outcomes sales,,visits --percent
figure.shrinkage.png = intervals --data docs/data/shops.csv --column returned --trials orders --by shop --prior fit --show mle,prior --hide best --outcomes returns,,orders --percent
figure.ru-coin.gif = posterior --style docs/styles/coin-ru.toml --mu 1/3 --prior 1,1 --show sd
# These need a Chinese font (on Debian, fonts-noto-cjk). Without one they are left as they are.
figure.zh-likelihood.png = likelihood --style docs/styles/map-zh-TW.toml --counts 12/20
figure.zh-map.png = update --style docs/styles/map-zh-TW.toml --prior 5,5 --counts 12/20 --show log,priormean

FIGURES := $(sort $(patsubst figure.%,out/%,$(filter figure.%,$(.VARIABLES))))
CHINESE := $(filter out/zh-%,$(FIGURES))

# What an archive holds beside the program and the licences.
SHIPPED = LICENSE README.md CHANGELOG.md docs out
# Run by version, so that it stays out of go.mod.
GO_LICENSES = github.com/google/go-licenses/v2@v2.0.1
LIBERATION = codeberg.org/go-fonts/liberation
DEJAVU = codeberg.org/go-fonts/dejavu
FREETYPE = github.com/golang/freetype
source = "$$(go list -m -f '{{.Dir}}' $1)"

.DELETE_ON_ERROR:
.PHONY: figures test test-consumers bench dist clean

# Only a missing Chinese character, from U+3000 to U+9FFF or full-width, is forgiven.
figures: $(filter-out $(CHINESE),$(FIGURES))
	@kept=; for figure in $(CHINESE); do \
		log=$$($(MAKE) -s $$figure 2>&1) || case $$log in \
			*'no installed font has the character'*'(U+'[3-9F]???')'*) kept=yes ;; \
			*) printf '%s\n' "$$log" >&2; exit 1 ;; \
		esac; \
	done; \
	[ -z "$$kept" ] || echo 'Kept out/zh-*.png: to draw them, install a Chinese font (on Debian, fonts-noto-cjk) and run make figures again.'

$(FIGURES): out/%: bin/betaplot Makefile $(wildcard docs/styles/*.toml docs/data/*.csv)
	bin/betaplot $(figure.$*) --quiet -o $@

bin/betaplot: $(SOURCES)
	$(BUILD) -o $@ ./cmd/betaplot

test:
	go test ./...

test-consumers:
	go test -count=1 -tags consumers -run Consumer ./cmd/betaplot ./frames

bench: bin/betaplot
	go run ./bench $(BENCH)

dist: $(PLATFORMS:%=dist/betaplot-$(VERSION)-%.tar.gz)

dist/%.tar.gz: FOLDER = $(@:.tar.gz=)
dist/%.tar.gz: TARGET = GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*))

# Folders are prerequisites too, so that a removed file counts as a change.
# go-licenses leaves out Go's licence and the fonts', and cannot read FreeType's choice of two.
dist/betaplot-$(VERSION)-%.tar.gz: $(SOURCES) Makefile $(shell find $(SHIPPED) | sed 's/ /\\ /g')
	rm -rf $(FOLDER)
	$(TARGET) $(BUILD) -ldflags '-s -w -X main.version=$(VERSION)' -o $(FOLDER)/ ./cmd/betaplot
	GOROOT="$$(go env GOROOT)" go run -exec 'env CGO_ENABLED=0 $(TARGET)' $(GO_LICENSES) save ./cmd/betaplot \
		--save_path $(FOLDER)/licenses --ignore $$(go list -m) --ignore $(FREETYPE)
	mkdir -p $(FOLDER)/licenses/go $(FOLDER)/licenses/$(FREETYPE)
	cp "$$(go env GOROOT)/LICENSE" $(FOLDER)/licenses/go
	cp $(call source,$(LIBERATION))/LICENSE-SIL $(FOLDER)/licenses/$(LIBERATION)
	cp $(call source,$(DEJAVU))/LICENSE-DejaVu $(FOLDER)/licenses/$(DEJAVU)
	cp $(call source,$(FREETYPE))/LICENSE $(call source,$(FREETYPE))/licenses/ftl.txt $(FOLDER)/licenses/$(FREETYPE)
	cp -R $(SHIPPED) $(FOLDER)
	chmod -R u+w $(FOLDER)
	tar -czf $@ -C dist $(notdir $(FOLDER))
	rm -rf $(FOLDER)

clean:
	rm -rf bin dist
