package words

import "sync"

// catalogue gives each English phrase in Russian and in Traditional Chinese.
var catalogue = sync.OnceValue(func() map[string][2]string {
	return map[string][2]string{
		// Titles.
		"Posterior distribution of μ":      {"Апостериорное распределение μ", "μ 的後驗分布"},
		"Prior distribution of μ":          {"Априорное распределение μ", "μ 的先驗分布"},
		"From prior to posterior":          {"От априорного к апостериорному", "從先驗到後驗"},
		"Each posterior is the next prior": {"Апостериорное становится априорным", "後驗即是下一步的先驗"},
		"Likelihood of μ":                  {"Функция правдоподобия μ", "μ 的概似函數"},
		"Estimates of μ as the data grow":  {"Оценки μ по мере роста выборки", "μ 的估計值隨資料收斂"},
		"Predicting what comes next":       {"Прогноз следующих исходов", "預測接下來的結果"},
		"Binomial distribution":            {"Биномиальное распределение", "二項分布"},
		"Bernoulli distribution":           {"Распределение Бернулли", "白努利分布"},
		"Evidence about μ = {0}":           {"Проверка гипотезы μ = {0}", "關於 μ = {0} 的證據"},
		"Credible intervals for μ":         {"Байесовские интервалы для μ", "μ 的可信區間"},

		// The data.
		"m heads in N flips":            {"m орлов за N бросков", "擲 N 次，正面 m 次"},
		"m heads in N simulated flips":  {"m орлов за N бросков (симуляция)", "模擬擲 N 次，正面 m 次"},
		"m “{H}” in N trials":           {"m раз «{H}» за N испытаний", "試驗 N 次，「{H}」m 次"},
		"m “{H}” in N simulated trials": {"m раз «{H}» за N испытаний (симуляция)", "模擬試驗 N 次，「{H}」m 次"},
		"simulated":                     {"симуляция", "模擬"},
		"{0} flip\x1f{0} flips":         {"{0} бросок\x1f{0} броска\x1f{0} бросков", "擲 {0} 次"},
		"{0} trial\x1f{0} trials":       {"{0} испытание\x1f{0} испытания\x1f{0} испытаний", "試驗 {0} 次"},
		"{0} head\x1f{0} heads":         {"{0} орёл\x1f{0} орла\x1f{0} орлов", "正面 {0} 次"},
		"{0} “{H}”":                     {"{0} раз «{H}»\x1f{0} раза «{H}»\x1f{0} раз «{H}»", "「{H}」{0} 次"},
		"{0} in {1}":                    {"{1}, {0}", "{1}，{0}"},
		"heads":                         {"орёл", "正面"},
		"tails":                         {"решка", "反面"},
		"other":                         {"другое", "其他"},
		"run {0}":                       {"серия {0}", "第 {0} 輪"},

		// Axes.
		"μ, the probability of heads": {"μ, вероятность орла", "μ：正面的機率"},
		"μ, the probability of “{H}”": {"μ, вероятность исхода «{H}»", "μ：「{H}」的機率"},
		"N, the number of flips":      {"N, число бросков", "N：投擲次數"},
		"N, the number of trials":     {"N, число испытаний", "N：試驗次數"},
		"m, the number of heads":      {"m, число орлов", "m：正面次數"},
		"m, the number of “{H}”":      {"m, число исходов «{H}»", "m：「{H}」的次數"},
		"heads in the next {0}":       {"число орлов за {0}", "再{0}的正面次數"},
		"“{H}” in the next {0}":       {"число исходов «{H}» за {0}", "再{0}的「{H}」次數"},
		" (log scale)":                {" (логарифмическая шкала)", "（對數刻度）"},
		"density":                     {"плотность", "密度"},
		"probability":                 {"вероятность", "機率"},
		"likelihood L / max L":        {"правдоподобие L / max L", "概似 L / max L"},
		"log-likelihood ln L":         {"логарифм ln L", "對數概似 ln L"},
		"Bayes factor BF₁₀":           {"байесовский фактор BF₁₀", "貝氏因子 BF₁₀"},

		// Curves and bars.
		"posterior":                            {"апостериорное", "後驗"},
		"posterior {0}":                        {"апостериорное {0}", "後驗 {0}"},
		"posterior, scaled to its peak":        {"апостериорное, в долях максимума", "後驗（依峰值縮放）"},
		"previous posterior":                   {"предыдущее апостериорное", "前一步的後驗"},
		"previous":                             {"предыдущее", "前一步"},
		"prior":                                {"априорное", "先驗"},
		"prior {0}":                            {"априорное {0}", "先驗 {0}"},
		"likelihood":                           {"правдоподобие", "概似"},
		"likelihood of {0}":                    {"правдоподобие: {0}", "概似：{0}"},
		"likelihood, scaled to unit area":      {"правдоподобие, нормированное", "概似（面積縮放為 1）"},
		"likelihood = posterior of {0}":        {"правдоподобие = апостериорное для {0}", "概似 = {0} 的後驗"},
		"posterior predictive (beta-binomial)": {"апостериорный прогноз (бета-биномиальное)", "後驗預測（貝他二項分布）"},
		"predictive":                           {"прогноз", "後驗預測"},
		"plug-in at the MLE (binomial)":        {"подстановка ОМП (биномиальное)", "代入 MLE（二項分布）"},
		"plug-in":                              {"по ОМП", "代入 MLE"},
		"binomial at the true μ":               {"биномиальное при истинном μ", "真實 μ 的二項分布"},
		"Binomial(N, μ)":                       {"Bin(N; μ)", "二項分布 B(N, μ)"},
		"rises to ∞":                           {"уходит в ∞", "趨於 ∞"},
		"runs off the scale":                   {"выходит за шкалу", "超出刻度"},
		"off scale":                            {"вне шкалы", "超出刻度"},

		// Estimates and intervals.
		"mean":                  {"среднее", "平均數"},
		"median":                {"медиана", "中位數"},
		"MLE":                   {"ОМП", "MLE"},
		"MLE of the new flips":  {"ОМП по новым данным", "新資料的 MLE"},
		"maximum, at the MLE":   {"максимум, в точке ОМП", "最大值（位於 MLE）"},
		"prior mean":            {"априорное среднее", "先驗平均數"},
		"true μ":                {"истинное μ", "真實 μ"},
		"true μ = {0}":          {"истинное μ = {0}", "真實 μ = {0}"},
		"{0} credible interval": {"байесовский интервал {0}", "{0} 可信區間"},
		"{0} credible":          {"интервал {0}", "{0} 可信區間"},

		"{0} credible interval (HDI)":                                   {"байесовский интервал {0} (HDI)", "{0} 可信區間（HDI）"},
		"{0} credible (HDI)":                                            {"интервал {0} (HDI)", "{0} 可信區間（HDI）"},
		"{0} credible interval (equal-tailed: there is no HDI)":         {"байесовский интервал {0} (центральный: HDI не существует)", "{0} 可信區間（等尾：HDI 不存在）"},
		"{0} credible (ETI)":                                            {"интервал {0} (центральный)", "{0} 可信區間（等尾）"},
		"{0} credible interval (HDI; equal-tailed while there is none)": {"байесовский интервал {0} (HDI; пока его нет, центральный)", "{0} 可信區間（HDI；不存在時用等尾）"},
		"{0} credible (HDI or ETI)":                                     {"интервал {0} (HDI или центральный)", "{0} 可信區間（HDI 或等尾）"},

		"misses the true μ":   {"не содержит истинное μ", "未涵蓋真實 μ"},
		"missing the true μ:": {"не содержат истинное μ:", "未涵蓋真實 μ："},
		"misses":              {"промахи", "未涵蓋"},
		"{0} of {1}":          {"{0} из {1}", "{0} / {1}"},

		// Hypotheses.
		"null":                         {"гипотеза H₀", "虛無假設"},
		"null μ = {0}":                 {"гипотеза μ = {0}", "虛無假設 μ = {0}"},
		"the prior":                    {"априорное", "先驗"},
		"above 1: favours H₁, μ ~ {0}": {"выше 1: в пользу H₁, μ ~ {0}", "大於 1：支持 H₁，μ ~ {0}"},
		"below 1: favours H₀, μ = {0}": {"ниже 1: в пользу H₀, μ = {0}", "小於 1：支持 H₀，μ = {0}"},
		"evidence for H₁":              {"в пользу H₁", "支持 H₁"},
		"evidence for H₀":              {"в пользу H₀", "支持 H₀"},

		// Numbers.
		"P(best)":          {"P(лучший)", "P(最佳)"},
		"P(next is heads)": {"P(следующий — орёл)", "P(下一次是正面)"},
		"P(next is “{H}”)": {"P(следующий — «{H}»)", "P(下一次是「{H}」)"},
		"predictive mean":  {"среднее прогноза", "預測平均數"},
		"predictive sd":    {"СКО прогноза", "預測標準差"},
		"sd":               {"СКО", "標準差"},
		"± sd":             {"± СКО", "± 標準差"},
		"mean ± sd":        {"среднее ± СКО", "平均數 ± 標準差"},
		"mean Nμ":          {"среднее Nμ", "平均數 Nμ"},
		"variance":         {"дисперсия", "變異數"},
		"variance Nμ(1−μ)": {"дисперсия Nμ(1−μ)", "變異數 Nμ(1−μ)"},
		"missing":          {"пропуски", "缺漏"},
		"level":            {"уровень", "水準"},
		"{0} from":         {"{0} от", "{0} 下限"},
		"{0} to":           {"{0} до", "{0} 上限"},
		"{0} HDI from":     {"{0} HDI от", "{0} HDI 下限"},
		"{0} HDI to":       {"{0} HDI до", "{0} HDI 上限"},

		// The player.
		"Play":  {"Пуск", "播放"},
		"Pause": {"Пауза", "暫停"},
		"Step":  {"Шаг", "步驟"},
	}
})
