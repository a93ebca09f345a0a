# Things to drop: a typical mass in kg, and a rough terminal speed in air in m/s. A `plain` one is a solid shape, whose
# mass goes by what it is made of. A person is weak, as she is usually the one who drops things.
lexicons:
  thing:
    role: subject
    entries:
      stone: {kg: 0.3, terminal: 50}
      ball: {kg: 1, terminal: 100, plain: true, weak: true, also: [sphere]}
      block: {kg: 1, terminal: 75, plain: true, weak: true, also: [cube]}
      box: {kg: 3, terminal: 22, weak: true, also: [crate, parcel]}
      bag of feathers: {kg: 1, terminal: 9, also: [sack of feathers]}
      acorn: {kg: 0.004, terminal: 17}
      anchor: {kg: 30, terminal: 120}
      ant: {kg: 0.000003, terminal: 3}
      anvil: {kg: 50, terminal: 130}
      apple: {kg: 0.18, terminal: 35}
      apricot: {kg: 0.04, terminal: 28}
      avocado: {kg: 0.2, terminal: 36}
      axe: {kg: 1.5, terminal: 61}
      backpack: {kg: 5, terminal: 25, also: [rucksack, school bag, schoolbag]}
      bag of flour: {kg: 1, terminal: 32}
      bag of sugar: {kg: 1, terminal: 35}
      ball bearing: {kg: 0.016, terminal: 52, also: [steel marble]}
      ball of foil: {kg: 0.003, terminal: 9, also: [foil ball]}
      balloon: {kg: 0.003, terminal: 1.8}
      banana: {kg: 0.12, terminal: 33}
      banknote: {kg: 0.001, terminal: 0.75}
      bar of soap: {kg: 0.1, terminal: 26, also: [soap]}
      barbell: {kg: 20, terminal: 110}
      baseball: {kg: 0.145, terminal: 33}
      baseball bat: {kg: 0.9, terminal: 56}
      basketball: {kg: 0.62, terminal: 20, also: [basket ball]}
      bathtub: {kg: 80, terminal: 29}
      battery: {kg: 0.023, terminal: 35}
      beach ball: {kg: 0.1, terminal: 4.5}
      bead: {kg: 0.001, terminal: 21}
      bean: {kg: 0.0005, terminal: 12}
      beanbag: {kg: 0.12, terminal: 9.2}
      bear: {kg: 300, terminal: 69}
      bed: {kg: 50, terminal: 26}
      beetle: {kg: 0.0005, terminal: 7}
      bicycle: {kg: 12, terminal: 22, also: [bike]}
      billiard ball: {kg: 0.17, terminal: 35}
      biscuit: {kg: 0.012, terminal: 16, also: [cookie]}
      blade of grass: {kg: 0.0001, terminal: 0.79}
      blanket: {kg: 1, terminal: 6.5}
      blueberry: {kg: 0.001, terminal: 15}
      bolt: {kg: 0.05, terminal: 40}
      book: {kg: 0.8, terminal: 19, also: [textbook, text book]}
      boot: {kg: 0.7, terminal: 19}
      bottle: {kg: 0.52, terminal: 28, also: [water bottle, bottle of water]}
      bottle cap: {kg: 0.002, terminal: 12}
      boulder: {kg: 500, terminal: 160}
      bowl: {kg: 0.35, terminal: 23}
      bowling ball: {kg: 6, terminal: 75}
      brick: {kg: 2.5, terminal: 50}
      briefcase: {kg: 3, terminal: 23}
      bubble: {kg: 0.00001, terminal: 0.7, also: [soap bubble]}
      bucket: {kg: 1, terminal: 27}
      bullet: {kg: 0.008, terminal: 29}
      bunch of keys: {kg: 0.09, terminal: 22, also: [set of keys, car keys]}
      bus: {kg: 12000, terminal: 89}
      button: {kg: 0.001, terminal: 11}
      cabbage: {kg: 1, terminal: 46}
      cake: {kg: 1, terminal: 20}
      calculator: {kg: 0.12, terminal: 17}
      camera: {kg: 0.5, terminal: 21}
      candle: {kg: 0.05, terminal: 16}
      cannonball: {kg: 10, terminal: 150, also: [cannon ball, shot put, shotput]}
      car: {kg: 1400, terminal: 55}
      carrot: {kg: 0.07, terminal: 30}
      cat: {kg: 4, terminal: 27}
      cello: {kg: 3, terminal: 17}
      chair: {kg: 5, terminal: 18}
      cherry: {kg: 0.008, terminal: 21}
      chestnut: {kg: 0.012, terminal: 20}
      child: {kg: 30, terminal: 46, weak: true, also: [kid, boy, girl, baby]}
      chisel: {kg: 0.2, terminal: 44}
      chocolate bar: {kg: 0.05, terminal: 25}
      chopstick: {kg: 0.005, terminal: 11}
      cinder block: {kg: 15, terminal: 67}
      clay ball: {kg: 0.1, terminal: 45, also: [ball of clay, lump of clay, ball of plasticine]}
      clipboard: {kg: 0.25, terminal: 10}
      closed umbrella: {kg: 0.4, terminal: 25, also: [umbrella]}
      coconut: {kg: 1.4, terminal: 42}
      coffee filter: {kg: 0.001, terminal: 1, also: [filter paper]}
      coin: {kg: 0.005, terminal: 14}
      comb: {kg: 0.01, terminal: 13}
      computer: {kg: 8, terminal: 19}
      concrete block: {kg: 15, terminal: 67}
      conker: {kg: 0.012, terminal: 20}
      cork: {kg: 0.004, terminal: 10}
      cotton ball: {kg: 0.0006, terminal: 3, also: [cotton wool, cotton wool ball, ball of cotton wool]}
      cow: {kg: 600, terminal: 77}
      crayon: {kg: 0.005, terminal: 11}
      cricket ball: {kg: 0.16, terminal: 35}
      cricket bat: {kg: 1.2, terminal: 59}
      crisp packet: {kg: 0.003, terminal: 0.9}
      crowbar: {kg: 2, terminal: 64}
      crumpled sheet of paper: {kg: 0.005, terminal: 8.5, also: [paper ball, ball of paper, wad of paper, crumpled, crumpled paper, crumpled one, crumpled sheet, crumpled piece of paper, crumpled ball of paper, crumpled paper ball, crumpled up paper, crumpled up one, crumpled up sheet, crumpled up piece of paper, crumpled up ball of paper, crumpled up sheet of paper, crumpled up paper ball, scrunched paper, scrunched one, scrunched sheet, scrunched piece of paper, scrunched ball of paper, scrunched sheet of paper, scrunched paper ball, scrunched up paper, scrunched up one, scrunched up sheet, scrunched up piece of paper, scrunched up ball of paper, scrunched up sheet of paper, scrunched up paper ball, screwed up paper, screwed up one, screwed up sheet, screwed up piece of paper, screwed up ball of paper, screwed up sheet of paper, screwed up paper ball, scrunched, scrunched up, screwed up, balled up, crumpled into a ball, scrunched into a ball, screwed up into a ball, crumple the paper, crumple up the paper, scrunch the paper, scrunch up the paper, screw up the paper, crumple the paper into a ball, scrunch the paper into a ball, crumple the paper first, scrunch the paper up, crumple the paper up, paper is crumpled, paper was crumpled]}
      cucumber: {kg: 0.3, terminal: 39}
      cup: {kg: 0.2, terminal: 21}
      cupcake: {kg: 0.06, terminal: 13}
      cupcake case: {kg: 0.0004, terminal: 1, also: [muffin case, cupcake liner]}
      cushion: {kg: 0.4, terminal: 5.6}
      dandelion seed: {kg: 0.0000006, terminal: 0.4}
      dart: {kg: 0.022, terminal: 35}
      desk: {kg: 20, terminal: 23}
      dice: {kg: 0.005, terminal: 28}
      dictionary: {kg: 1.8, terminal: 22}
      dime: {kg: 0.002, terminal: 12}
      dinosaur: {kg: 6000, terminal: 110}
      dodgeball: {kg: 0.25, terminal: 20}
      dog: {kg: 20, terminal: 44}
      doll: {kg: 0.2, terminal: 15}
      dollar bill: {kg: 0.001, terminal: 0.75}
      domino: {kg: 0.008, terminal: 15}
      doughnut: {kg: 0.06, terminal: 13, also: [donut]}
      drawing pin: {kg: 0.0005, terminal: 11}
      drum: {kg: 3, terminal: 17}
      dumbbell: {kg: 5, terminal: 90}
      egg: {kg: 0.06, terminal: 30}
      elephant: {kg: 4000, terminal: 100}
      empty can: {kg: 0.015, terminal: 9, also: [empty tin, empty soda can]}
      encyclopedia: {kg: 2.2, terminal: 22}
      envelope: {kg: 0.006, terminal: 1.1}
      eraser: {kg: 0.025, terminal: 22, also: [rubber]}
      exercise book: {kg: 0.1, terminal: 8.9}
      feather: {kg: 0.001, terminal: 0.7, also: [falcon feather]}
      flat piece of foil: {kg: 0.003, terminal: 1, also: [foil, sheet of foil, piece of foil, tin foil]}
      flat sheet of paper: {kg: 0.005, terminal: 1.1, also: [paper, sheet of paper, piece of paper, flat piece of paper, flat paper, flat sheet, sheet, flat one, worksheet, page, A4 sheet, A4 paper, sheet of A4, sheet of A4 paper, uncrumpled paper, uncrumpled one]}
      flowerpot: {kg: 3, terminal: 52}
      flute: {kg: 0.4, terminal: 21}
      foam ball: {kg: 0.008, terminal: 8, also: [styrofoam ball, polystyrene ball, sponge ball]}
      folded sheet of paper: {kg: 0.005, terminal: 3, also: [folded paper, folded sheet, folded one, folded piece of paper]}
      folder: {kg: 0.15, terminal: 9.5}
      football: {kg: 0.43, terminal: 22, also: [soccer ball]}
      fork: {kg: 0.04, terminal: 18}
      fridge: {kg: 70, terminal: 35, also: [refrigerator]}
      frisbee: {kg: 0.17, terminal: 9.7}
      frog: {kg: 0.03, terminal: 14}
      frying pan: {kg: 1, terminal: 18}
      full can: {kg: 0.37, terminal: 33, also: [tin can, can of beans, tin of beans, can of soup, can of soda, soda can, can of coke]}
      game controller: {kg: 0.25, terminal: 19}
      giraffe: {kg: 1000, terminal: 84}
      glove: {kg: 0.04, terminal: 5.4}
      glue stick: {kg: 0.03, terminal: 23}
      gold bar: {kg: 12, terminal: 100}
      goldfish: {kg: 0.03, terminal: 14}
      golf ball: {kg: 0.046, terminal: 32}
      gorilla: {kg: 160, terminal: 62}
      grain of rice: {kg: 0.00003, terminal: 7}
      grain of sand: {kg: 0.000002, terminal: 6}
      grape: {kg: 0.005, terminal: 20}
      grapefruit: {kg: 0.4, terminal: 40}
      guinea pig: {kg: 1, terminal: 21}
      guitar: {kg: 2, terminal: 15}
      hailstone: {kg: 0.004, terminal: 27}
      hairbrush: {kg: 0.08, terminal: 16}
      hammer: {kg: 0.8, terminal: 55}
      hamster: {kg: 0.04, terminal: 15}
      handbag: {kg: 1, terminal: 19}
      handkerchief: {kg: 0.01, terminal: 1.1}
      harmonica: {kg: 0.07, terminal: 15}
      hat: {kg: 0.07, terminal: 5.9}
      helmet: {kg: 0.4, terminal: 12}
      highlighter: {kg: 0.015, terminal: 13}
      hippo: {kg: 1500, terminal: 90}
      hockey ball: {kg: 0.16, terminal: 34}
      hockey puck: {kg: 0.17, terminal: 35}
      hole punch: {kg: 0.3, terminal: 20}
      horse: {kg: 500, terminal: 75}
      horseshoe: {kg: 0.4, terminal: 45}
      ice cube: {kg: 0.025, terminal: 22}
      ipad: {kg: 0.5, terminal: 16}
      jacket: {kg: 0.6, terminal: 8.5}
      jar: {kg: 0.3, terminal: 22}
      jelly bean: {kg: 0.001, terminal: 13}
      kazoo: {kg: 0.02, terminal: 14}
      kettle: {kg: 1, terminal: 14}
      kettlebell: {kg: 12, terminal: 120}
      key: {kg: 0.015, terminal: 17}
      keyboard: {kg: 0.7, terminal: 13}
      kitten: {kg: 0.6, terminal: 20}
      kiwi: {kg: 0.08, terminal: 31}
      knife: {kg: 0.06, terminal: 20, also: [knives]}
      ladder: {kg: 8, terminal: 19}
      lamp: {kg: 2, terminal: 15}
      laptop: {kg: 1.5, terminal: 19}
      leaf: {kg: 0.002, terminal: 1.3}
      leaflet: {kg: 0.006, terminal: 1.1}
      lego brick: {kg: 0.0025, terminal: 9, also: [lego, lego piece]}
      lemon: {kg: 0.1, terminal: 32}
      lime: {kg: 0.06, terminal: 29}
      lion: {kg: 190, terminal: 64}
      loaf: {kg: 0.8, terminal: 20}
      log: {kg: 8, terminal: 61}
      lollipop: {kg: 0.012, terminal: 13}
      lunchbox: {kg: 0.5, terminal: 17}
      magazine: {kg: 0.2, terminal: 10}
      magnet: {kg: 0.03, terminal: 37}
      mallet: {kg: 0.7, terminal: 54}
      mango: {kg: 0.3, terminal: 39}
      marble: {kg: 0.005, terminal: 28}
      marker: {kg: 0.018, terminal: 14}
      marshmallow: {kg: 0.007, terminal: 14}
      matchstick: {kg: 0.0002, terminal: 2.9}
      mattress: {kg: 25, terminal: 24}
      medicine ball: {kg: 4, terminal: 50}
      melon: {kg: 1.5, terminal: 49}
      metal block: {kg: 1, terminal: 75, also: [lump of lead, lump of iron, lump of metal, iron bar, block of metal, block of iron, block of steel, block of lead, lead weight]}
      microwave: {kg: 13, terminal: 26}
      monkey: {kg: 8, terminal: 30}
      motorbike: {kg: 180, terminal: 35}
      mouse: {kg: 0.02, terminal: 13, also: [mice]}
      muffin: {kg: 0.1, terminal: 14}
      mug: {kg: 0.3, terminal: 22}
      nail: {kg: 0.005, terminal: 27}
      napkin: {kg: 0.003, terminal: 0.9}
      needle: {kg: 0.0003, terminal: 9.8}
      netball: {kg: 0.42, terminal: 22}
      newspaper: {kg: 0.2, terminal: 10}
      nickel: {kg: 0.005, terminal: 14}
      notebook: {kg: 0.2, terminal: 10}
      nut: {kg: 0.008, terminal: 29}
      olive: {kg: 0.004, terminal: 19}
      onion: {kg: 0.15, terminal: 34}
      open umbrella: {kg: 0.4, terminal: 3}
      orange: {kg: 0.2, terminal: 35}
      packing peanut: {kg: 0.0001, terminal: 3.9}
      padlock: {kg: 0.2, terminal: 40}
      paintbrush: {kg: 0.01, terminal: 13}
      pair of glasses: {kg: 0.025, terminal: 15}
      pair of scissors: {kg: 0.06, terminal: 15, also: [scissors]}
      panda: {kg: 100, terminal: 57}
      paper clip: {kg: 0.001, terminal: 12, also: [paperclip]}
      paper cup: {kg: 0.008, terminal: 5, also: [plastic cup, foam cup]}
      paper plate: {kg: 0.012, terminal: 1.3}
      paper towel: {kg: 0.003, terminal: 0.9}
      paperback: {kg: 0.25, terminal: 16}
      paving slab: {kg: 20, terminal: 71}
      pea: {kg: 0.0004, terminal: 12}
      peach: {kg: 0.15, terminal: 34}
      peanut: {kg: 0.001, terminal: 13}
      pear: {kg: 0.18, terminal: 35}
      pebble: {kg: 0.02, terminal: 30}
      pellet: {kg: 0.001, terminal: 15}
      pen: {kg: 0.012, terminal: 13}
      pencil: {kg: 0.007, terminal: 12}
      pencil case: {kg: 0.15, terminal: 17}
      pencil sharpener: {kg: 0.01, terminal: 19}
      penguin: {kg: 5, terminal: 28}
      penny: {kg: 0.003, terminal: 13}
      person: {kg: 70, terminal: 54, weak: true, also: [adult, man, woman, grown-up]}
      petal: {kg: 0.0002, terminal: 0.89}
      phone: {kg: 0.18, terminal: 18, also: [mobile phone, cell phone, smartphone, iphone]}
      photograph: {kg: 0.004, terminal: 1.1}
      piano: {kg: 250, terminal: 45, also: [grand piano]}
      piece of chalk: {kg: 0.008, terminal: 12, also: [chalk]}
      piece of popcorn: {kg: 0.0002, terminal: 4, also: [popcorn]}
      piece of string: {kg: 0.001, terminal: 3, also: [string, thread]}
      pig: {kg: 100, terminal: 57}
      pillow: {kg: 0.6, terminal: 6}
      pin: {kg: 0.0002, terminal: 9.2}
      pine cone: {kg: 0.02, terminal: 14, also: [pinecone]}
      pineapple: {kg: 1.5, terminal: 49}
      ping-pong ball: {kg: 0.0027, terminal: 9, also: [pingpong ball, ping pong, table tennis ball]}
      pizza: {kg: 0.5, terminal: 18}
      plank: {kg: 5, terminal: 56}
      plastic bag: {kg: 0.006, terminal: 1, also: [carrier bag, shopping bag, grocery bag]}
      plate: {kg: 0.5, terminal: 16}
      playing card: {kg: 0.002, terminal: 2, also: [card, piece of card, cardboard, sheet of card, piece of cardboard]}
      plum: {kg: 0.06, terminal: 29}
      pom-pom: {kg: 0.002, terminal: 6.3}
      pool ball: {kg: 0.17, terminal: 35}
      postcard: {kg: 0.006, terminal: 1.1}
      poster: {kg: 0.04, terminal: 1.6}
      potato: {kg: 0.2, terminal: 36}
      printer: {kg: 6, terminal: 19}
      pumpkin: {kg: 6, terminal: 62}
      puppy: {kg: 3, terminal: 26}
      rabbit: {kg: 2, terminal: 24}
      raindrop: {kg: 0.00003, terminal: 8, also: [drop of water]}
      raisin: {kg: 0.0005, terminal: 13}
      rat: {kg: 0.3, terminal: 20}
      ream of paper: {kg: 2.5, terminal: 23}
      receipt: {kg: 0.001, terminal: 0.75}
      recorder: {kg: 0.1, terminal: 16}
      remote control: {kg: 0.12, terminal: 17}
      rhino: {kg: 2000, terminal: 94}
      ribbon: {kg: 0.002, terminal: 0.84}
      ring: {kg: 0.005, terminal: 14}
      rock: {kg: 2, terminal: 65}
      roof tile: {kg: 2, terminal: 48}
      rounders ball: {kg: 0.08, terminal: 35}
      rubber ball: {kg: 0.14, terminal: 39, also: [bouncy ball]}
      rubber band: {kg: 0.001, terminal: 2.9}
      rubber duck: {kg: 0.04, terminal: 12}
      rugby ball: {kg: 0.44, terminal: 22}
      ruler: {kg: 0.015, terminal: 6}
      safe: {kg: 150, terminal: 90}
      sandal: {kg: 0.2, terminal: 15}
      sandbag: {kg: 15, terminal: 65, also: [bag of sand, sack of sand, bag of cement]}
      sandwich: {kg: 0.15, terminal: 15}
      satsuma: {kg: 0.08, terminal: 31}
      saucepan: {kg: 1, terminal: 14}
      saxophone: {kg: 2.5, terminal: 16}
      scarf: {kg: 0.08, terminal: 6.1}
      scooter: {kg: 4, terminal: 17}
      screw: {kg: 0.004, terminal: 26}
      screwdriver: {kg: 0.1, terminal: 36}
      sheep: {kg: 70, terminal: 54}
      shell: {kg: 0.008, terminal: 15}
      shirt: {kg: 0.15, terminal: 6.7}
      shoe: {kg: 0.35, terminal: 17}
      shuttlecock: {kg: 0.005, terminal: 6.7}
      silk scarf: {kg: 0.02, terminal: 1.2}
      skateboard: {kg: 2.5, terminal: 21}
      sledgehammer: {kg: 5, terminal: 75}
      slipper: {kg: 0.12, terminal: 14}
      snail: {kg: 0.01, terminal: 12}
      sneaker: {kg: 0.3, terminal: 17}
      snooker ball: {kg: 0.14, terminal: 34}
      snowball: {kg: 0.15, terminal: 33}
      snowflake: {kg: 0.000003, terminal: 1}
      sock: {kg: 0.025, terminal: 5}
      sofa: {kg: 50, terminal: 26}
      softball: {kg: 0.19, terminal: 35}
      spade: {kg: 1.8, terminal: 63}
      spider: {kg: 0.0002, terminal: 6}
      sponge: {kg: 0.01, terminal: 5}
      spoon: {kg: 0.04, terminal: 18}
      squash ball: {kg: 0.024, terminal: 19}
      squirrel: {kg: 0.4, terminal: 21}
      stapler: {kg: 0.25, terminal: 19}
      statue: {kg: 400, terminal: 150}
      sticky note: {kg: 0.0005, terminal: 1, also: [post-it, post-it note]}
      stool: {kg: 3, terminal: 17}
      straw: {kg: 0.001, terminal: 3.8}
      strawberry: {kg: 0.015, terminal: 23}
      sugar cube: {kg: 0.004, terminal: 13}
      suitcase: {kg: 18, terminal: 31}
      t-shirt: {kg: 0.15, terminal: 6.7}
      table: {kg: 25, terminal: 24}
      tablet: {kg: 0.5, terminal: 16}
      teaspoon: {kg: 0.02, terminal: 16}
      teddy bear: {kg: 0.2, terminal: 10, also: [teddy]}
      television: {kg: 12, terminal: 21, also: [tv]}
      tennis ball: {kg: 0.058, terminal: 22}
      tennis racket: {kg: 0.3, terminal: 11}
      thumbtack: {kg: 0.0005, terminal: 11}
      ticket: {kg: 0.001, terminal: 0.75}
      tiger: {kg: 200, terminal: 64}
      tissue: {kg: 0.0015, terminal: 0.8, also: [tissue paper, kleenex, piece of tissue paper]}
      toaster: {kg: 1.5, terminal: 15}
      tomato: {kg: 0.12, terminal: 33}
      toolbox: {kg: 8, terminal: 27}
      toothbrush: {kg: 0.018, terminal: 14}
      toothpick: {kg: 0.0002, terminal: 2.9}
      torch: {kg: 0.15, terminal: 17, also: [flashlight]}
      tortoise: {kg: 3, terminal: 26}
      towel: {kg: 0.3, terminal: 7.6}
      toy: {kg: 0.15, terminal: 15}
      toy car: {kg: 0.04, terminal: 20}
      toy soldier: {kg: 0.005, terminal: 11}
      tractor: {kg: 4000, terminal: 74}
      trainer: {kg: 0.3, terminal: 17}
      trombone: {kg: 1.8, terminal: 15}
      trophy: {kg: 1, terminal: 57}
      truck: {kg: 9000, terminal: 85, also: [lorry]}
      trumpet: {kg: 1.1, terminal: 14}
      tuba: {kg: 10, terminal: 20}
      twig: {kg: 0.005, terminal: 5}
      tyre: {kg: 10, terminal: 21, also: [tire]}
      ukulele: {kg: 0.4, terminal: 12}
      van: {kg: 2500, terminal: 69}
      vase: {kg: 0.8, terminal: 26}
      violin: {kg: 0.45, terminal: 12}
      volleyball: {kg: 0.27, terminal: 16}
      wallet: {kg: 0.1, terminal: 16}
      walnut: {kg: 0.012, terminal: 20}
      wardrobe: {kg: 60, terminal: 27}
      washer: {kg: 0.004, terminal: 13}
      washing machine: {kg: 70, terminal: 35}
      water balloon: {kg: 0.3, terminal: 37}
      watermelon: {kg: 5, terminal: 60}
      whale: {kg: 30000, terminal: 150}
      whistle: {kg: 0.015, terminal: 13}
      wrapper: {kg: 0.0005, terminal: 0.67}
      wrecking ball: {kg: 2000, terminal: 200}
      wrench: {kg: 0.4, terminal: 45, also: [spanner]}
      wristwatch: {kg: 0.06, terminal: 15}
      yo-yo: {kg: 0.06, terminal: 25}
  material:
    # Grams in a cubic centimetre.
    entries:
      lead: {density: 11.3}
      wooden: {density: 0.7, also: [wood, oak]}
      steel: {density: 7.8}
      iron: {density: 7.9}
      metal: {density: 7.8}
      gold: {density: 19.3, also: [golden]}
      copper: {density: 9}
      brass: {density: 8.5}
      aluminium: {density: 2.7, also: [aluminum]}
      glass: {density: 2.5}
      plastic: {density: 1}
      foam: {density: 0.03, also: [polystyrene, styrofoam]}
  build:
    # How many times the usual mass.
    entries:
      heavy: {times: 4, also: [a heavier, big heavy, large heavy, really heavy, very heavy]}
      light: {times: 0.25, also: [a lighter, small light, little light, really light, very light]}
      big: {times: 4, also: [a bigger, a larger, large, huge, giant]}
      small: {times: 0.25, also: [a smaller, little, tiny]}
      full: {times: 1}
      empty: {times: 0.05, same_size: true}
      hollow: {times: 0.2, same_size: true}
      solid: {times: 1}
  not_a_thing:
    # The longer name wins, so these keep a thing from being found in them.
    entries:
      helium balloon: [hot air balloon]
      key idea: [key thing, key point, answer key]
      the book says: [my calculator says, the textbook says]
      safe to say: [is it safe]
      paper aeroplane: [paper airplane, paper plane]
