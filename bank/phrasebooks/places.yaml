# Places, each with a rough latitude and longitude in degrees: for a country, those of its middle or of where most
# people live. One that goes right round the world has no longitude. A weak one is also a person's name or a plain word.
lexicons:
  place:
    role: subject
    entries:
      Australia: {lat: -28, lon: 138, also: [Australian, Aussie, down under, Oz, outback]}
      the Northern Hemisphere: {lat: 45, also: [Northern Hemisphere, north of the equator, northern or, northern and, northern half]}
      the Southern Hemisphere: {lat: -40, also: [Southern Hemisphere, south of the equator, southern or, southern and, southern half]}
      the equator: {lat: 0, also: [equator]}
      the North Pole: {lat: 90, also: [North Pole]}
      the South Pole: {lat: -90, also: [South Pole]}
      the Arctic: {lat: 78, also: [Arctic, Arctic Circle]}
      Antarctica: {lat: -78, also: [Antarctic, Antarctic Circle]}
      the Tropic of Cancer: {lat: 23.4, also: [Tropic of Cancer]}
      the Tropic of Capricorn: {lat: -23.4, also: [Tropic of Capricorn]}
      Europe: {lat: 50, lon: 10, also: [European]}
      Asia: {lat: 38, lon: 95, also: [Asian]}
      Africa: {lat: 0, lon: 20, straddles: true, also: [African]}
      North America: {lat: 43, lon: -98, also: [North American]}
      South America: {lat: -25, lon: -60, partly_equatorial: true, also: [South American]}
      Central America: {lat: 14, lon: -87}
      the Caribbean: {lat: 18, lon: -72, also: [Caribbean, West Indies]}
      Scandinavia: {lat: 62, lon: 14, also: [Scandinavian]}
      Lapland: {lat: 68, lon: 25}
      Siberia: {lat: 60, lon: 100, also: [Siberian]}
      the Middle East: {lat: 29, lon: 44, also: [Middle East]}
      the Mediterranean: {lat: 38, lon: 15, also: [Mediterranean]}
      North Africa: {lat: 30, lon: 10}
      Southern Africa: {lat: -24, lon: 25}
      East Africa: {lat: 0, lon: 37}
      West Africa: {lat: 9, lon: -3}
      Southeast Asia: {lat: 8, lon: 106, also: [South East Asia]}
      the Sahara: {lat: 24, lon: 10, also: [Sahara, Sahara Desert]}
      the Amazon: {lat: -3, lon: -62, also: [Amazon, Amazon rainforest]}
      the Alps: {lat: 46, lon: 10, also: [Alps]}
      the Himalayas: {lat: 29, lon: 85, also: [Himalayas]}
      Patagonia: {lat: -46, lon: -70}
      Oceania: {lat: -28, lon: 150, also: [Australasia]}
      England: {lat: 52, lon: -1, also: [English]}
      Scotland: {lat: 57, lon: -4, also: [Scottish]}
      Wales: {lat: 52, lon: -4, also: [Welsh]}
      Northern Ireland: {lat: 55, lon: -7}
      Cornwall: {lat: 50, lon: -5}
      Greenland: {lat: 70, lon: -42}
      Svalbard: {lat: 78, lon: 16}
      Tibet: {lat: 31, lon: 88}
      Bali: {lat: -8, lon: 115}
      Borneo: {lat: 1, lon: 114}
      Tahiti: {lat: -18, lon: -149}
      Tasmania: {lat: -42, lon: 147}
      Queensland: {lat: -22, lon: 145}
      New South Wales: {lat: -33, lon: 147}
      Western Australia: {lat: -27, lon: 121}
      South Australia: {lat: -31, lon: 136}
      the Northern Territory: {lat: -19, lon: 133, also: [Northern Territory]}
      Ontario: {lat: 47, lon: -82}
      Quebec: {lat: 48, lon: -72}
      British Columbia: {lat: 53, lon: -124}
      Alberta: {lat: 54, lon: -114}
      Manitoba: {lat: 53, lon: -98}
      Saskatchewan: {lat: 54, lon: -106}
      Nova Scotia: {lat: 45, lon: -63}
      Newfoundland: {lat: 49, lon: -56}
      Puerto Rico: {lat: 18, lon: -66}
      the Falklands: {lat: -52, lon: -59, also: [Falklands, Falkland Islands]}
      the Canary Islands: {lat: 28, lon: -16, also: [Canary Islands, Tenerife]}
      the Galapagos: {lat: -1, lon: -91, also: [Galapagos]}
      Easter Island: {lat: -27, lon: -109}
      Bermuda: {lat: 32, lon: -65}
      Hong Kong: {lat: 22, lon: 114}
      our town: {lat: 48, lon: -20}
      # Countries. Georgia and Washington each stand for two places with the same seasons.
      Afghanistan: {lat: 34, lon: 66, also: [Afghan]}
      Albania: {lat: 41, lon: 20}
      Algeria: {lat: 32, lon: 3}
      Andorra: {lat: 43, lon: 2}
      Angola: {lat: -12, lon: 18}
      Antigua and Barbuda: {lat: 17, lon: -62, also: [Antigua]}
      Argentina: {lat: -35, lon: -64, also: [Argentinian, Argentine]}
      Armenia: {lat: 40, lon: 45}
      Austria: {lat: 48, lon: 14, also: [Austrian]}
      Azerbaijan: {lat: 40, lon: 48}
      the Bahamas: {lat: 25, lon: -77, also: [Bahamas]}
      Bahrain: {lat: 26, lon: 51}
      Bangladesh: {lat: 24, lon: 90}
      Barbados: {lat: 13, lon: -60}
      Belarus: {lat: 54, lon: 28}
      Belgium: {lat: 51, lon: 4, also: [Belgian]}
      Belize: {lat: 17, lon: -89}
      Benin: {lat: 9, lon: 2}
      Bhutan: {lat: 27, lon: 90}
      Bolivia: {lat: -17, lon: -65, also: [Bolivian]}
      Bosnia and Herzegovina: {lat: 44, lon: 18, also: [Bosnia]}
      Botswana: {lat: -22, lon: 24}
      Brazil: {lat: -16, lon: -50, partly_equatorial: true, also: [Brazilian, Brasil]}
      Brunei: {lat: 5, lon: 115}
      Bulgaria: {lat: 43, lon: 25}
      Burkina Faso: {lat: 12, lon: -2}
      Burundi: {lat: -3, lon: 30}
      Cambodia: {lat: 13, lon: 105}
      Cameroon: {lat: 6, lon: 12}
      Canada: {lat: 52, lon: -98, also: [Canadian]}
      Cape Verde: {lat: 15, lon: -24, also: [Cabo Verde]}
      the Central African Republic: {lat: 7, lon: 21, also: [Central African Republic]}
      Chad: {lat: 15, lon: 19, weak: true}
      Chile: {lat: -35, lon: -71, also: [Chilean]}
      China: {lat: 34, lon: 108, also: [Chinese]}
      Colombia: {lat: 4, lon: -73, also: [Colombian]}
      the Comoros: {lat: -12, lon: 44, also: [Comoros]}
      the Congo: {lat: -1, lon: 15, also: [Congo, Republic of the Congo]}
      the Democratic Republic of the Congo: {lat: -3, lon: 23, also: [Democratic Republic of the Congo, DRC, DR Congo]}
      Costa Rica: {lat: 9.9, lon: -84}
      Croatia: {lat: 45, lon: 16}
      Cuba: {lat: 22, lon: -79, also: [Cuban]}
      Cyprus: {lat: 35, lon: 33}
      Czechia: {lat: 50, lon: 15, also: [Czech Republic]}
      Denmark: {lat: 56, lon: 10, also: [Danish]}
      Djibouti: {lat: 12, lon: 43}
      Dominica: {lat: 15, lon: -61}
      the Dominican Republic: {lat: 19, lon: -70, also: [Dominican Republic]}
      Ecuador: {lat: -1, lon: -78}
      Egypt: {lat: 28, lon: 31, also: [Egyptian]}
      El Salvador: {lat: 14, lon: -89}
      Equatorial Guinea: {lat: 2, lon: 10}
      Eritrea: {lat: 15, lon: 39}
      Estonia: {lat: 59, lon: 25}
      Eswatini: {lat: -27, lon: 31, also: [Swaziland]}
      Ethiopia: {lat: 9, lon: 39, also: [Ethiopian]}
      Fiji: {lat: -18, lon: 178}
      Finland: {lat: 63, lon: 26, also: [Finnish]}
      France: {lat: 47, lon: 2, also: [French]}
      Gabon: {lat: -1, lon: 12}
      the Gambia: {lat: 13, lon: -15, also: [Gambia]}
      Georgia: {lat: 37, lon: -20, weak: true}
      Germany: {lat: 51, lon: 10, also: [German]}
      Ghana: {lat: 8, lon: -1, also: [Ghanaian]}
      Greece: {lat: 39, lon: 22, also: [Greek]}
      Grenada: {lat: 12, lon: -62}
      Guatemala: {lat: 15, lon: -90}
      Guinea: {lat: 10, lon: -11}
      Guinea-Bissau: {lat: 12, lon: -15}
      Guyana: {lat: 5, lon: -59}
      Haiti: {lat: 19, lon: -72}
      Honduras: {lat: 15, lon: -87}
      Hungary: {lat: 47, lon: 19}
      Iceland: {lat: 65, lon: -19, also: [Icelandic]}
      India: {lat: 24, lon: 79, also: [Indian]}
      Indonesia: {lat: -3, lon: 115, also: [Indonesian]}
      Iran: {lat: 33, lon: 53}
      Iraq: {lat: 33, lon: 44}
      Ireland: {lat: 53, lon: -8, also: [Irish]}
      Israel: {lat: 32, lon: 35}
      Italy: {lat: 43, lon: 12, also: [Italian]}
      Ivory Coast: {lat: 8, lon: -5, also: [Cote d'Ivoire]}
      Jamaica: {lat: 18, lon: -77, also: [Jamaican]}
      Japan: {lat: 36, lon: 138, also: [Japanese]}
      Jordan: {lat: 31, lon: 36, weak: true}
      Kazakhstan: {lat: 48, lon: 67}
      Kenya: {lat: 0, lon: 38, also: [Kenyan]}
      Kiribati: {lat: 1, lon: 173}
      Kosovo: {lat: 43, lon: 21}
      Kuwait: {lat: 29, lon: 48}
      Kyrgyzstan: {lat: 41, lon: 75}
      Laos: {lat: 18, lon: 103}
      Latvia: {lat: 57, lon: 25}
      Lebanon: {lat: 34, lon: 36}
      Lesotho: {lat: -30, lon: 28}
      Liberia: {lat: 6, lon: -9}
      Libya: {lat: 28, lon: 17}
      Liechtenstein: {lat: 47, lon: 10}
      Lithuania: {lat: 55, lon: 24}
      Luxembourg: {lat: 50, lon: 6}
      Madagascar: {lat: -19, lon: 47}
      Malawi: {lat: -13, lon: 34}
      Malaysia: {lat: 4, lon: 102, also: [Malaysian]}
      the Maldives: {lat: 3, lon: 73, also: [Maldives]}
      Mali: {lat: 17, lon: -4}
      Malta: {lat: 36, lon: 14}
      the Marshall Islands: {lat: 7, lon: 171, also: [Marshall Islands]}
      Mauritania: {lat: 20, lon: -11}
      Mauritius: {lat: -20, lon: 58}
      Mexico: {lat: 24, lon: -102, also: [Mexican]}
      Micronesia: {lat: 7, lon: 158}
      Moldova: {lat: 47, lon: 29}
      Monaco: {lat: 44, lon: 7}
      Mongolia: {lat: 47, lon: 104}
      Montenegro: {lat: 43, lon: 19}
      Morocco: {lat: 32, lon: -6, also: [Moroccan]}
      Mozambique: {lat: -18, lon: 35}
      Myanmar: {lat: 21, lon: 96, also: [Burma]}
      Namibia: {lat: -22, lon: 17}
      Nauru: {lat: -1, lon: 167}
      Nepal: {lat: 28, lon: 84}
      the Netherlands: {lat: 52, lon: 5, also: [Netherlands, Holland, Dutch]}
      New Zealand: {lat: -41, lon: 174, also: [NZ, New Zealander, Kiwi]}
      Nicaragua: {lat: 13, lon: -85}
      Niger: {lat: 17, lon: 9}
      Nigeria: {lat: 9, lon: 8, also: [Nigerian]}
      North Korea: {lat: 40, lon: 127}
      North Macedonia: {lat: 42, lon: 22, also: [Macedonia]}
      Norway: {lat: 61, lon: 9, also: [Norwegian]}
      Oman: {lat: 21, lon: 57}
      Pakistan: {lat: 30, lon: 70, also: [Pakistani]}
      Palau: {lat: 7, lon: 135}
      Palestine: {lat: 32, lon: 35}
      Panama: {lat: 9, lon: -80}
      Papua New Guinea: {lat: -6, lon: 145, also: [New Guinea]}
      Paraguay: {lat: -24, lon: -58}
      Peru: {lat: -12, lon: -75, partly_equatorial: true, also: [Peruvian]}
      the Philippines: {lat: 13, lon: 122, also: [Philippines, Filipino]}
      Poland: {lat: 52, lon: 19}
      Portugal: {lat: 40, lon: -8, also: [Portuguese]}
      Qatar: {lat: 25, lon: 51}
      Romania: {lat: 46, lon: 25}
      Russia: {lat: 57, lon: 50, also: [Russian]}
      Rwanda: {lat: -2, lon: 30}
      Saint Kitts and Nevis: {lat: 17, lon: -63, also: [St Kitts]}
      Saint Lucia: {lat: 14, lon: -61, also: [St Lucia]}
      Saint Vincent and the Grenadines: {lat: 13, lon: -61, also: [St Vincent]}
      Samoa: {lat: -14, lon: -172}
      San Marino: {lat: 44, lon: 12}
      Sao Tome and Principe: {lat: 0, lon: 7, also: [Sao Tome]}
      Saudi Arabia: {lat: 24, lon: 45}
      Senegal: {lat: 14, lon: -15}
      Serbia: {lat: 44, lon: 21}
      the Seychelles: {lat: -5, lon: 55, also: [Seychelles]}
      Sierra Leone: {lat: 8, lon: -12}
      Singapore: {lat: 1, lon: 104}
      Slovakia: {lat: 49, lon: 20}
      Slovenia: {lat: 46, lon: 15}
      the Solomon Islands: {lat: -9, lon: 160, also: [Solomon Islands]}
      Somalia: {lat: 5, lon: 46}
      South Africa: {lat: -30, lon: 25, also: [South African]}
      South Korea: {lat: 37, lon: 128, also: [Korea, Korean]}
      South Sudan: {lat: 7, lon: 30}
      Spain: {lat: 40, lon: -4, also: [Spanish]}
      Sri Lanka: {lat: 8, lon: 81}
      Sudan: {lat: 16, lon: 30}
      Suriname: {lat: 4, lon: -56}
      Sweden: {lat: 60, lon: 16, also: [Swedish]}
      Switzerland: {lat: 47, lon: 8, also: [Swiss]}
      Syria: {lat: 35, lon: 38}
      Taiwan: {lat: 24, lon: 121}
      Tajikistan: {lat: 39, lon: 71}
      Tanzania: {lat: -6, lon: 35}
      Thailand: {lat: 15, lon: 101, also: [Thai]}
      Timor-Leste: {lat: -9, lon: 126, also: [East Timor]}
      Togo: {lat: 8, lon: 1}
      Tonga: {lat: -21, lon: -175}
      Trinidad and Tobago: {lat: 11, lon: -61, also: [Trinidad]}
      Tunisia: {lat: 35, lon: 10}
      Turkey: {lat: 39, lon: 35, weak: true, also: [Turkish, Türkiye]}
      Turkmenistan: {lat: 39, lon: 59}
      Tuvalu: {lat: -8, lon: 179}
      Uganda: {lat: 1, lon: 32}
      Ukraine: {lat: 49, lon: 32, also: [Ukrainian]}
      the United Arab Emirates: {lat: 24, lon: 54, also: [United Arab Emirates, UAE]}
      the United Kingdom: {lat: 54, lon: -2, also: [United Kingdom, UK, Britain, Great Britain, British]}
      the United States: {lat: 39, lon: -98, also: [United States, USA, the US, in US, America, American, United States of America]}
      Uruguay: {lat: -33, lon: -56}
      Uzbekistan: {lat: 41, lon: 64}
      Vanuatu: {lat: -16, lon: 168}
      Vatican City: {lat: 42, lon: 12, also: [Vatican]}
      Venezuela: {lat: 8, lon: -66}
      Vietnam: {lat: 16, lon: 107, also: [Vietnamese]}
      Yemen: {lat: 15, lon: 47}
      Zambia: {lat: -14, lon: 28}
      Zimbabwe: {lat: -19, lon: 30}
      # States
      Alabama: {lat: 33, lon: -87, within: [the United States]}
      Alaska: {lat: 63, lon: -150, within: [the United States], also: [Alaskan]}
      Arizona: {lat: 34, lon: -112, within: [the United States]}
      Arkansas: {lat: 35, lon: -92, within: [the United States]}
      California: {lat: 37, lon: -120, within: [the United States]}
      Colorado: {lat: 39, lon: -106, within: [the United States]}
      Connecticut: {lat: 42, lon: -73, within: [the United States]}
      Delaware: {lat: 39, lon: -76, within: [the United States]}
      Florida: {lat: 28, lon: -82, within: [the United States]}
      Hawaii: {lat: 21, lon: -157, within: [the United States], also: [Hawaiian]}
      Idaho: {lat: 44, lon: -115, within: [the United States]}
      Illinois: {lat: 40, lon: -89, within: [the United States]}
      Indiana: {lat: 40, lon: -86, within: [the United States]}
      Iowa: {lat: 42, lon: -93, within: [the United States]}
      Kansas: {lat: 38, lon: -98, within: [the United States]}
      Kentucky: {lat: 38, lon: -85, within: [the United States]}
      Louisiana: {lat: 31, lon: -92, within: [the United States]}
      Maine: {lat: 45, lon: -69, within: [the United States]}
      Maryland: {lat: 39, lon: -77, within: [the United States]}
      Massachusetts: {lat: 42, lon: -72, within: [the United States]}
      Michigan: {lat: 44, lon: -85, within: [the United States]}
      Minnesota: {lat: 46, lon: -94, within: [the United States]}
      Mississippi: {lat: 33, lon: -90, within: [the United States]}
      Missouri: {lat: 38, lon: -92, within: [the United States]}
      Montana: {lat: 47, lon: -110, within: [the United States]}
      Nebraska: {lat: 42, lon: -100, within: [the United States]}
      Nevada: {lat: 39, lon: -117, within: [the United States]}
      New Hampshire: {lat: 44, lon: -72, within: [the United States]}
      New Jersey: {lat: 40, lon: -75, within: [the United States]}
      New Mexico: {lat: 34, lon: -106, within: [the United States]}
      New York: {lat: 41, lon: -74, within: [the United States], also: [New York City, NYC, NY]}
      North Carolina: {lat: 36, lon: -79, within: [the United States]}
      North Dakota: {lat: 47, lon: -100, within: [the United States]}
      Ohio: {lat: 40, lon: -83, within: [the United States]}
      Oklahoma: {lat: 36, lon: -97, within: [the United States]}
      Oregon: {lat: 44, lon: -121, within: [the United States]}
      Pennsylvania: {lat: 41, lon: -78, within: [the United States]}
      Rhode Island: {lat: 42, lon: -72, within: [the United States]}
      South Carolina: {lat: 34, lon: -81, within: [the United States]}
      South Dakota: {lat: 44, lon: -100, within: [the United States]}
      Tennessee: {lat: 36, lon: -86, within: [the United States]}
      Texas: {lat: 31, lon: -99, within: [the United States]}
      Utah: {lat: 39, lon: -112, within: [the United States]}
      Vermont: {lat: 44, lon: -73, within: [the United States]}
      Virginia: {lat: 38, lon: -79, within: [the United States]}
      Washington: {lat: 43, lon: -99, within: [the United States], also: [Washington DC, Washington state]}
      West Virginia: {lat: 39, lon: -81, within: [the United States]}
      Wisconsin: {lat: 45, lon: -90, within: [the United States]}
      Wyoming: {lat: 43, lon: -108, within: [the United States]}
      # Cities
      London: {lat: 52, lon: 0, within: [England, the United Kingdom]}
      Manchester: {lat: 53, lon: -2, within: [England, the United Kingdom]}
      Birmingham: {lat: 52, lon: -2, within: [England, the United Kingdom]}
      Liverpool: {lat: 53, lon: -3, within: [England, the United Kingdom]}
      Leeds: {lat: 54, lon: -2, within: [England, the United Kingdom]}
      Bristol: {lat: 51, lon: -3, within: [England, the United Kingdom]}
      Newcastle: {lat: 55, lon: -2, within: [England, the United Kingdom]}
      Sheffield: {lat: 53, lon: -1, within: [England, the United Kingdom]}
      Oxford: {lat: 52, lon: -1, within: [England, the United Kingdom]}
      Cambridge: {lat: 52, lon: 0, within: [England, the United Kingdom]}
      Brighton: {lat: 51, lon: 0, within: [England, the United Kingdom]}
      Nottingham: {lat: 53, lon: -1, within: [England, the United Kingdom]}
      York: {lat: 54, lon: -1, within: [England, the United Kingdom]}
      Edinburgh: {lat: 56, lon: -3, within: [Scotland, the United Kingdom]}
      Glasgow: {lat: 56, lon: -4, within: [Scotland, the United Kingdom]}
      Aberdeen: {lat: 57, lon: -2, within: [Scotland, the United Kingdom]}
      Cardiff: {lat: 51, lon: -3, within: [Wales, the United Kingdom]}
      Belfast: {lat: 55, lon: -6, within: [Northern Ireland, the United Kingdom]}
      Dublin: {lat: 53, lon: -6, within: [Ireland]}
      Galway: {lat: 53, lon: -9, within: [Ireland]}
      Paris: {lat: 49, lon: 2, within: [France]}
      Lyon: {lat: 46, lon: 5, within: [France]}
      Marseille: {lat: 43, lon: 5, within: [France]}
      Bordeaux: {lat: 45, lon: -1, within: [France]}
      Berlin: {lat: 53, lon: 13, within: [Germany]}
      Munich: {lat: 48, lon: 12, within: [Germany]}
      Hamburg: {lat: 54, lon: 10, within: [Germany]}
      Frankfurt: {lat: 50, lon: 9, within: [Germany]}
      Cologne: {lat: 51, lon: 7, within: [Germany]}
      Madrid: {lat: 40, lon: -4, within: [Spain]}
      Barcelona: {lat: 41, lon: 2, within: [Spain]}
      Seville: {lat: 37, lon: -6, within: [Spain]}
      Valencia: {lat: 39, lon: 0, within: [Spain]}
      Malaga: {lat: 37, lon: -4, within: [Spain]}
      Rome: {lat: 42, lon: 12, within: [Italy]}
      Milan: {lat: 45, lon: 9, within: [Italy]}
      Venice: {lat: 45, lon: 12, within: [Italy]}
      Naples: {lat: 41, lon: 14, within: [Italy]}
      Florence: {lat: 44, lon: 11, weak: true, within: [Italy]}
      Lisbon: {lat: 39, lon: -9, within: [Portugal]}
      Porto: {lat: 41, lon: -9, within: [Portugal]}
      Amsterdam: {lat: 52, lon: 5, within: [the Netherlands]}
      Brussels: {lat: 51, lon: 4, within: [Belgium]}
      Zurich: {lat: 47, lon: 9, within: [Switzerland]}
      Geneva: {lat: 46, lon: 6, within: [Switzerland]}
      Vienna: {lat: 48, lon: 16, within: [Austria]}
      Prague: {lat: 50, lon: 14, within: [Czechia]}
      Warsaw: {lat: 52, lon: 21, within: [Poland]}
      Krakow: {lat: 50, lon: 20, within: [Poland]}
      Budapest: {lat: 47, lon: 19, within: [Hungary]}
      Athens: {lat: 38, lon: 24, within: [Greece]}
      Bucharest: {lat: 44, lon: 26, within: [Romania]}
      Belgrade: {lat: 45, lon: 20, within: [Serbia]}
      Zagreb: {lat: 46, lon: 16, within: [Croatia]}
      Copenhagen: {lat: 56, lon: 13, within: [Denmark]}
      Stockholm: {lat: 59, lon: 18, within: [Sweden]}
      Oslo: {lat: 60, lon: 11, within: [Norway]}
      Bergen: {lat: 60, lon: 5, within: [Norway]}
      Tromsø: {lat: 70, lon: 19, within: [Norway], also: [Tromso]}
      Helsinki: {lat: 60, lon: 25, within: [Finland]}
      Reykjavik: {lat: 64, lon: -22, within: [Iceland]}
      Tallinn: {lat: 59, lon: 25, within: [Estonia]}
      Riga: {lat: 57, lon: 24, within: [Latvia]}
      Kyiv: {lat: 50, lon: 31, within: [Ukraine], also: [Kiev]}
      Moscow: {lat: 56, lon: 38, within: [Russia]}
      St Petersburg: {lat: 60, lon: 30, within: [Russia], also: [Saint Petersburg]}
      Vladivostok: {lat: 43, lon: 132, within: [Russia]}
      Murmansk: {lat: 69, lon: 33, within: [Russia]}
      Istanbul: {lat: 41, lon: 29, within: [Turkey]}
      Ankara: {lat: 40, lon: 33, within: [Turkey]}
      Nuuk: {lat: 64, lon: -52, within: [Greenland]}
      Calgary: {lat: 51, lon: -114, within: [Canada]}
      Edmonton: {lat: 54, lon: -113, within: [Canada]}
      Winnipeg: {lat: 50, lon: -97, within: [Canada]}
      Halifax: {lat: 45, lon: -64, within: [Canada]}
      Yellowknife: {lat: 62, lon: -114, within: [Canada]}
      Toronto: {lat: 44, lon: -79, within: [Ontario, Canada]}
      Ottawa: {lat: 45, lon: -76, within: [Ontario, Canada]}
      Montreal: {lat: 46, lon: -74, within: [Quebec, Canada]}
      Vancouver: {lat: 49, lon: -123, within: [British Columbia, Canada]}
      Chicago: {lat: 42, lon: -88, within: [Illinois, the United States]}
      Los Angeles: {lat: 34, lon: -118, within: [California, the United States], also: [LA]}
      San Francisco: {lat: 38, lon: -122, within: [California, the United States]}
      San Diego: {lat: 33, lon: -117, within: [California, the United States]}
      Houston: {lat: 30, lon: -95, within: [Texas, the United States]}
      Dallas: {lat: 33, lon: -97, within: [Texas, the United States]}
      Austin: {lat: 30, lon: -98, weak: true, within: [Texas, the United States]}
      San Antonio: {lat: 29, lon: -98, within: [Texas, the United States]}
      Miami: {lat: 26, lon: -80, within: [Florida, the United States]}
      Orlando: {lat: 29, lon: -81, within: [Florida, the United States]}
      Tampa: {lat: 28, lon: -82, within: [Florida, the United States]}
      Boston: {lat: 42, lon: -71, within: [Massachusetts, the United States]}
      Seattle: {lat: 48, lon: -122, within: [Washington, the United States]}
      Denver: {lat: 40, lon: -105, within: [Colorado, the United States]}
      Phoenix: {lat: 33, lon: -112, within: [Arizona, the United States]}
      Atlanta: {lat: 34, lon: -84, within: [Georgia, the United States]}
      Detroit: {lat: 42, lon: -83, within: [Michigan, the United States]}
      Philadelphia: {lat: 40, lon: -75, within: [Pennsylvania, the United States]}
      Pittsburgh: {lat: 40, lon: -80, within: [Pennsylvania, the United States]}
      Las Vegas: {lat: 36, lon: -115, within: [Nevada, the United States]}
      New Orleans: {lat: 30, lon: -90, within: [Louisiana, the United States]}
      Minneapolis: {lat: 45, lon: -93, within: [Minnesota, the United States]}
      Portland: {lat: 46, lon: -123, within: [Oregon, the United States]}
      Nashville: {lat: 36, lon: -87, within: [Tennessee, the United States]}
      Baltimore: {lat: 39, lon: -77, within: [Maryland, the United States]}
      Cleveland: {lat: 41, lon: -82, within: [Ohio, the United States]}
      St Louis: {lat: 39, lon: -90, within: [Missouri, the United States]}
      Salt Lake City: {lat: 41, lon: -112, within: [Utah, the United States]}
      Anchorage: {lat: 61, lon: -150, within: [Alaska, the United States]}
      Fairbanks: {lat: 65, lon: -148, within: [Alaska, the United States]}
      Honolulu: {lat: 21, lon: -158, within: [Hawaii, the United States]}
      Mexico City: {lat: 19, lon: -99, within: [Mexico]}
      Cancun: {lat: 21, lon: -87, within: [Mexico]}
      Havana: {lat: 23, lon: -82, within: [Cuba]}
      Panama City: {lat: 9, lon: -80, within: [Panama]}
      Bogota: {lat: 5, lon: -74, within: [Colombia], also: [Bogotá]}
      Medellin: {lat: 6, lon: -76, within: [Colombia]}
      Caracas: {lat: 10, lon: -67, within: [Venezuela]}
      Quito: {lat: 0, lon: -79, within: [Ecuador]}
      Lima: {lat: -12, lon: -77, within: [Peru]}
      Cusco: {lat: -14, lon: -72, within: [Peru], also: [Machu Picchu]}
      La Paz: {lat: -16, lon: -68, within: [Bolivia]}
      Santiago: {lat: -33, lon: -71, within: [Chile]}
      Valparaiso: {lat: -33, lon: -72, within: [Chile]}
      Punta Arenas: {lat: -53, lon: -71, within: [Chile]}
      Buenos Aires: {lat: -35, lon: -58, within: [Argentina]}
      Mendoza: {lat: -33, lon: -69, within: [Argentina]}
      Ushuaia: {lat: -55, lon: -68, within: [Argentina]}
      Montevideo: {lat: -35, lon: -56, within: [Uruguay]}
      Asuncion: {lat: -25, lon: -58, within: [Paraguay]}
      Rio de Janeiro: {lat: -23, lon: -43, within: [Brazil], also: [Rio]}
      São Paulo: {lat: -23.6, lon: -47, within: [Brazil], also: [Sao Paulo]}
      Brasilia: {lat: -16, lon: -48, within: [Brazil]}
      Manaus: {lat: -3, lon: -60, within: [Brazil]}
      Porto Alegre: {lat: -30, lon: -51, within: [Brazil]}
      Cairo: {lat: 30, lon: 31, within: [Egypt]}
      Casablanca: {lat: 34, lon: -8, within: [Morocco]}
      Marrakesh: {lat: 32, lon: -8, within: [Morocco], also: [Marrakech]}
      Tunis: {lat: 37, lon: 10, within: [Tunisia]}
      Algiers: {lat: 37, lon: 3, within: [Algeria]}
      Lagos: {lat: 6, lon: 3, within: [Nigeria]}
      Abuja: {lat: 9, lon: 7, within: [Nigeria]}
      Accra: {lat: 6, lon: 0, within: [Ghana]}
      Dakar: {lat: 15, lon: -17, within: [Senegal]}
      Timbuktu: {lat: 17, lon: -3, within: [Mali]}
      Khartoum: {lat: 16, lon: 33, within: [Sudan]}
      Addis Ababa: {lat: 9, lon: 39, within: [Ethiopia]}
      Nairobi: {lat: -1, lon: 37, within: [Kenya]}
      Mombasa: {lat: -4, lon: 40, within: [Kenya]}
      Kampala: {lat: 0, lon: 33, within: [Uganda]}
      Kigali: {lat: -2, lon: 30, within: [Rwanda]}
      Dar es Salaam: {lat: -7, lon: 39, within: [Tanzania]}
      Zanzibar: {lat: -6, lon: 39, within: [Tanzania]}
      Kinshasa: {lat: -4, lon: 15, within: [the Democratic Republic of the Congo]}
      Luanda: {lat: -9, lon: 13, within: [Angola]}
      Lusaka: {lat: -15, lon: 28, within: [Zambia]}
      Harare: {lat: -18, lon: 31, within: [Zimbabwe]}
      Windhoek: {lat: -23, lon: 17, within: [Namibia]}
      Maputo: {lat: -26, lon: 33, within: [Mozambique]}
      Cape Town: {lat: -34, lon: 18, within: [South Africa], also: [Capetown]}
      Johannesburg: {lat: -26, lon: 28, within: [South Africa]}
      Durban: {lat: -30, lon: 31, within: [South Africa]}
      Pretoria: {lat: -26, lon: 28, within: [South Africa]}
      Tel Aviv: {lat: 32, lon: 35, within: [Israel]}
      Jerusalem: {lat: 32, lon: 35}
      Beirut: {lat: 34, lon: 36, within: [Lebanon]}
      Baghdad: {lat: 33, lon: 44, within: [Iraq]}
      Tehran: {lat: 36, lon: 51, within: [Iran]}
      Riyadh: {lat: 25, lon: 47, within: [Saudi Arabia]}
      Mecca: {lat: 21, lon: 40, within: [Saudi Arabia]}
      Doha: {lat: 25, lon: 52, within: [Qatar]}
      Dubai: {lat: 25, lon: 55, within: [the United Arab Emirates]}
      Abu Dhabi: {lat: 24, lon: 54, within: [the United Arab Emirates]}
      Kabul: {lat: 35, lon: 69, within: [Afghanistan]}
      Karachi: {lat: 25, lon: 67, within: [Pakistan]}
      Lahore: {lat: 32, lon: 74, within: [Pakistan]}
      Islamabad: {lat: 34, lon: 73, within: [Pakistan]}
      Delhi: {lat: 29, lon: 77, within: [India], also: [New Delhi]}
      Mumbai: {lat: 19, lon: 73, within: [India], also: [Bombay]}
      Kolkata: {lat: 23, lon: 88, within: [India], also: [Calcutta]}
      Chennai: {lat: 13, lon: 80, within: [India]}
      Bengaluru: {lat: 13, lon: 78, within: [India], also: [Bangalore]}
      Kathmandu: {lat: 28, lon: 85, within: [Nepal]}
      Dhaka: {lat: 24, lon: 90, within: [Bangladesh]}
      Colombo: {lat: 7, lon: 80, within: [Sri Lanka]}
      Bangkok: {lat: 14, lon: 101, within: [Thailand]}
      Hanoi: {lat: 21, lon: 106, within: [Vietnam]}
      Ho Chi Minh City: {lat: 11, lon: 107, within: [Vietnam], also: [Saigon]}
      Kuala Lumpur: {lat: 3, lon: 102, within: [Malaysia]}
      Jakarta: {lat: -6, lon: 107, within: [Indonesia]}
      Manila: {lat: 15, lon: 121, within: [the Philippines]}
      Beijing: {lat: 40, lon: 116, within: [China]}
      Shanghai: {lat: 31, lon: 121, within: [China]}
      Guangzhou: {lat: 23, lon: 113, within: [China]}
      Chengdu: {lat: 31, lon: 104, within: [China]}
      Wuhan: {lat: 31, lon: 114, within: [China]}
      Harbin: {lat: 46, lon: 127, within: [China]}
      Taipei: {lat: 25, lon: 122, within: [Taiwan]}
      Seoul: {lat: 38, lon: 127, within: [South Korea]}
      Busan: {lat: 35, lon: 129, within: [South Korea]}
      Tokyo: {lat: 36, lon: 140, within: [Japan]}
      Osaka: {lat: 35, lon: 136, within: [Japan]}
      Kyoto: {lat: 35, lon: 136, within: [Japan]}
      Sapporo: {lat: 43, lon: 141, within: [Japan]}
      Hiroshima: {lat: 34, lon: 132, within: [Japan]}
      Ulaanbaatar: {lat: 48, lon: 107, within: [Mongolia]}
      Almaty: {lat: 43, lon: 77, within: [Kazakhstan]}
      Tashkent: {lat: 41, lon: 69, within: [Uzbekistan]}
      Sydney: {lat: -34, lon: 151, within: [Australia], also: [Bondi, Bondi Beach]}
      Melbourne: {lat: -38, lon: 145, within: [Australia]}
      Brisbane: {lat: -27, lon: 153, within: [Australia]}
      Perth: {lat: -32, lon: 116, within: [Australia]}
      Adelaide: {lat: -35, lon: 139, within: [Australia]}
      Canberra: {lat: -35, lon: 149, within: [Australia]}
      Darwin: {lat: -12, lon: 131, within: [Australia]}
      Hobart: {lat: -43, lon: 147, within: [Australia]}
      Cairns: {lat: -17, lon: 146, within: [Australia]}
      Alice Springs: {lat: -24, lon: 134, within: [Australia]}
      the Gold Coast: {lat: -28, lon: 153, within: [Australia], also: [Gold Coast]}
      Auckland: {lat: -37, lon: 175, within: [New Zealand]}
      Wellington: {lat: -41, lon: 175, within: [New Zealand]}
      Christchurch: {lat: -44, lon: 173, within: [New Zealand]}
      Dunedin: {lat: -46, lon: 171, within: [New Zealand]}
      Queenstown: {lat: -45, lon: 169, within: [New Zealand]}
      Suva: {lat: -18, lon: 178, within: [Fiji]}
      "Nice, France": {lat: 44, lon: 7, also: [Nice France, in Nice, about Nice, to Nice, "in Nice, France", in Nice France]}
      "Perth, Scotland": {lat: 56, lon: -3, also: [Perth Scotland, Perth in Scotland]}
      "Newcastle, Australia": {lat: -33, lon: 152, also: [Newcastle Australia, Newcastle in Australia]}
      "London, Ontario": {lat: 43, lon: -81, also: [London Ontario, "London, Canada"]}
      "Sydney, Nova Scotia": {lat: 46, lon: -60, also: [Sydney Nova Scotia, "Sydney, Canada"]}
      "Melbourne, Florida": {lat: 28, lon: -81, also: [Melbourne Florida]}
  not_a_place:
    # The longer name wins, so these keep a place from being found in them.
    entries:
      roast turkey: [eat turkey, eat their turkey, turkey dinner, a turkey, the turkey, their turkey]
      the main: [main reason, main cause, main thing, main idea, main factor, mainly because, mainly about, mainly the, it mainly, mainly due]
      guinea pig: []
      Jordan says: [Jordan thinks, Jordan lives, Jordan is going, Jordan goes, Jordan flies, friend Jordan]
      Chad says: [Chad thinks, Chad lives, Chad is going, Chad goes, Chad flies, friend Chad]
      Georgia says: [Georgia thinks, Georgia lives, Georgia is going, Georgia goes, Georgia flies, friend Georgia]
      Virginia says: [Virginia thinks, Virginia lives, Virginia is going, Virginia goes, Virginia flies, friend Virginia]
      Florence says: [Florence thinks, Florence lives, Florence is going, Florence goes, Florence flies, friend Florence]
      Austin says: [Austin thinks, Austin lives, Austin is going, Austin goes, Austin flies, friend Austin]
      Sydney says: [Sydney thinks, Sydney lives, Sydney is going, Sydney goes, Sydney flies, friend Sydney]
      Adelaide says: [Adelaide thinks, Adelaide lives, Adelaide is going, Adelaide goes, Adelaide flies, friend Adelaide]
      in plain English: [English class, English lesson, French class, Spanish class]
