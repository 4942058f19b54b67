#(1 2 4) collect: [:level | | form canvas gradient |
	form := Form extent: 200 @ 150 depth: 32.
	canvas := BalloonCanvas on: form.
	canvas aaLevel: level.
	gradient := GradientFillStyle ramp: {0.0 -> Color red. 1.0 -> Color blue}.
	gradient origin: 0 @ 0; direction: 150 @ 20; normal: 0 @ 40.
	canvas drawOval: (10 @ 10 corner: 110 @ 90) color: gradient borderWidth: 4 borderColor: Color black.
	canvas
		drawPolygon: {50 @ 20. 190 @ 130. 40 @ 120. 180 @ 30}
		color: (Color green alpha: 0.5)
		borderWidth: 2
		borderColor: Color blue.
	canvas
		drawBezierShape: {120 @ 20. 190 @ 0. 190 @ 100. 190 @ 100. 100 @ 200. 120 @ 20}
		color: (BitmapFillStyle fromForm: (form copy: (30 @ 30 extent: 16 @ 16)))
		borderWidth: 3
		borderColor: Color orange.
	canvas flush.
	form bits inject: 0 into: [:total :each | total * 31 + each \\ 1000003]]
