import { type Item, ItemKind } from "@quizkeep/client/api/progression/v1/shop";
import { invalidate, usePagedQuery } from "@quizkeep/shared/queries";
import type { ComponentChildren } from "preact";
import { api } from "../api.ts";
import { localText, formatNumber, t } from "../i18n/index.ts";
import { showNotice } from "../state/notices.ts";
import { progress } from "../state/session.ts";
import { Coin } from "../ui/brand.tsx";
import { Button, Title } from "../ui/controls.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Loaded, ShowMore } from "../ui/loading.tsx";
import { CastlePicture } from "../ui/pictures.tsx";

export function Shop() {
  const shop = usePagedQuery(["shop"], (pageToken) => api.shop.listItems({ pageToken }));
  const buy = async ({ itemId, price, names }: Item) => {
    progress.value = (await api.shop.buy({ itemId, price }).finally(() => invalidate("shop"))).progress;
    showNotice(t("shop.bought", { item: localText(names) }));
  };
  const renderItem = (item: Item) => (
    <ItemCard
      key={item.itemId}
      name={localText(item.names)}
      about={localText(item.descriptions)}
      picture={<Picture item={item} />}
    >
      {item.owned ? (
        <ChooseCastle castleId={item.itemId} />
      ) : (
        <Button
          look={item.price <= (progress.value?.coins ?? 0) ? "gold small" : "small"}
          label={t("shop.buy", { coins: t("coins", { n: item.price }) })}
          disabled={!item.available}
          onClick={() => buy(item)}
        >
          <Coin />
          {formatNumber(item.price)}
        </Button>
      )}
    </ItemCard>
  );
  return (
    <>
      <Title>{t("nav.shop")}</Title>
      <p class="about">{t("shop.fair")}</p>
      <Loaded query={shop}>
        {(pages) => {
          const items = pages.flatMap((page) => page.items);
          return (
            <ul class="shop-items">
              {items.filter((item) => item.kind !== ItemKind.CASTLE).map(renderItem)}
              <ItemCard name={t("shop.plain")} about={t("shop.plainAbout")} picture={<CastlePicture />}>
                <ChooseCastle castleId="" />
              </ItemCard>
              {items.filter((item) => item.kind === ItemKind.CASTLE).map(renderItem)}
            </ul>
          );
        }}
      </Loaded>
      <ShowMore query={shop} />
    </>
  );
}

function ItemCard(props: {
  name: string;
  about: string;
  picture: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <li class="card">
      <div class="window">{props.picture}</div>
      <h2>{props.name}</h2>
      <small>{props.about}</small>
      {props.children}
    </li>
  );
}

function Picture({ item }: { item: Item }) {
  if (item.kind === ItemKind.CASTLE) return <CastlePicture look={item.itemId} />;
  return (
    <span class="hearts" aria-hidden="true">
      {item.kind === ItemKind.STOCK ? "+" : <Icon name="heart" />}
      <Icon name="heart" />
      {item.kind === ItemKind.STOCK ? "" : <Icon name="heart" />}
    </span>
  );
}

function ChooseCastle({ castleId }: { castleId: string }) {
  const choose = async () => (progress.value = (await api.shop.chooseCastle({ castleId })).progress);
  if (progress.value?.castleId !== castleId)
    return (
      <Button look="small" onClick={choose}>
        {t("shop.choose")}
      </Button>
    );
  return (
    <span class="tag good">
      <Icon name="check" /> {t("shop.chosen")}
    </span>
  );
}
