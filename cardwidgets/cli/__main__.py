from cardwidgets.cli import main

raise SystemExit(main())
